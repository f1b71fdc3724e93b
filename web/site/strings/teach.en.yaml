yourDrafts: Your drafts
untitled: Untitled
newDraft: New activity
copyDraft: Make a copy
copyOf: "{title} (copy)"
deleteDraft: Delete this draft
noSuchDraft: This address names a draft that is not in this browser. Open its file or its link under Reopen.
draftReplaced: This has replaced your draft of the same activity. Undo brings the draft back.
readyAssignments: Start from a ready assignment
ready.regression: Regression
ready.classification: Classification
ready.svm: Support vector machines
markHandIns: Mark hand-ins
undoEdit: Undo the last edit
redoEdit: Redo it

tab.edit: Edit
tab.preview: Preview
tab.takeAway: Take away
tab.reopen: Reopen
activityTitle: Title
purpose: Purpose
purpose.practice: for practice or a lecture
purpose.marks: for marks, with a sample for each student
addStep: Add a step
duplicate: Duplicate this step
moveEarlier: Move earlier
moveLater: Move later
removeStep: Remove this step
lesson: Lesson
prompt: Prompt (Markdown, with maths between $ signs)
arrange: Arrange the figure as students should find it
restrict: What students may change
level.free: free
level.locked: locked
level.hidden: locked and hidden
field.steps: Play and step
field.seed: New sample
field.edits: The data points
field.guest: The inner figure
conceal.practice: Hide until revealed
conceal.marks: Hide from students
conceal.nothing: nothing
conceal.optimum: the optimum or truth
conceal.results: every line, region and number

ask: What students are asked
question: Question
question.none: none
question.choice: a choice
question.number: a number
question.goal: a state to reach
question.text: free text
addOption: Add an option
removeOption: Remove option {n}
rightAnswer: Right answer
noRightAnswer: none (a poll)
source.number: The answer is
source.goal: Target
typedNumber: a number that I type
targetValue: Target value
goalQuantity: Quantity to bring there
choose: choose…
relation: It must be
relation.near: equal to
relation.atMost: at most
relation.atLeast: at least
tolerance: Accept within ±
toleranceUnit: Measured in
unit.absolute: its own units
unit.percent: per cent
points: Points
explanation: Explanation, shown with the solution or in the feedback (Markdown)
notNegative: This cannot be negative.
outOfRange: Type a number from 0 to {most}.

atStep: "Step {n}: {text}"
warning.noKey: No right answer is set, so this question cannot be marked automatically.
warning.sameAnswer: The right answer does not vary. One answer, passed round, is right for most of the class.
warning.sameSample: This figure does not vary. Every student gets the same one, so they can share a solution.
warning.sameSolution: The solution varies little. One student's figure, passed round, reaches the goal on {n} of the {of} samples that were tried, so tighten the tolerance or ask for a number.
warning.noAnswer: The right answer does not exist on {n} of the {of} samples that were tried. You would mark such students by hand.
warning.readable: The right answer can be read off the page. Hide more of the figure, or ask for something else.
warning.readableElsewhere: The right answer can be read off the page at step {n}, which shows the same sample.
warning.solutionShown: Step {n} hides nothing of this figure, so students may see the solution there.
warning.metAtStart: The goal is already reached, with nothing moved, on {n} of the {of} samples that were tried.
warning.allLocked: Everything is locked, so students cannot move towards the goal.
warning.dataFree: The data are free to change, so students can reach the goal by changing the data.

previewAs: Preview as the student with this id
rightAnswersOf: Right answers for {id}, which students do not see

forYou: For you alone
aboutPrivateFile: The private file holds the right answers, and marking needs it. Keep it from students, and save it again after any change.
savePrivateFile: Save the private file
markThis: Mark this assignment
forStudents: For students
localActivity: This site is running on your own computer, so nobody else can open the link, the iframe or the script tag below. Give students the HTML file.
aboutSingleFile: One HTML file holds the activity and the engine. It works offline, with nothing beside it.
saveScorm: Save as a SCORM 1.2 package
activityLink: Link for students
aboutCopy.practice: These hold the right answers, so that students can check themselves. For work that counts, set the purpose to marks.
aboutCopy.marks: None of these holds a right answer, a tolerance or an explanation. As with any take-home work, a student can get help.

pasteLink: Paste the link or snippet of an activity, or a link that a student handed in
chooseFile: Or choose an exported file, a private file or a hand-in
keyless: This is the students' copy, with no right answers. They are in your draft and your private file. A copy of this draws new samples.
editThis: Edit this activity
copyThis: Start a new activity from it

tab.edit: Edit
tab.preview: Preview
tab.takeAway: Take away
tab.reopen: Reopen
activityTitle: Title
addStep: Add a step
duplicate: Duplicate this step
moveEarlier: Move earlier
moveLater: Move later
removeStep: Remove this step
undoRemoval: Bring the removed step back
lesson: Lesson
prompt: Prompt (plain text)
arrange: Arrange the figure as students should find it
restrict: What students may change
level.free: free
level.locked: locked
level.hidden: locked and hidden
field.steps: Play and step
field.seed: New sample
field.edits: The data points
field.guest: The inner figure
conceal: Hide until revealed
conceal.nothing: nothing
conceal.optimum: the optimum or truth (all that is green)
conceal.results: every line, region and number
question: Question
question.none: none
question.choice: a choice
question.number: a number
question.text: free text
options: Options, one on each line (up to 20)
rightAnswer: Right answer
noRightAnswer: none (a poll)
tolerance: Accept within ±
ownPoints: Paste your own points
aboutPoints: One point on each line, in the order {names}. Classes are numbered from 0. The axes stay as they are, so scale your points to fit them.
usePoints: Use these points
badPoint: Line {line} must hold only numbers, and as many as the first point.
tooManyPoints: A figure takes at most {most} pasted points. The lab takes larger data.
pointsOutOfRange: A point has at most 8 numbers, each smaller than a thousand million.
pasteLink: Paste the link or snippet of an activity, or a link that a student handed in
chooseFile: Or choose an exported file
editThis: Edit this activity, in place of my draft
activityLink: Link for students
aboutSingleFile: One HTML file holds the activity and the engine. It works offline, with nothing beside it.
saveSingleFile: Save as one HTML file

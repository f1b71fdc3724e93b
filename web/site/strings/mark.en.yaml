yourKey: 1. The assignment
choosePrivateFile: Choose its private file, or drop it on this page
knownAssignments: In this browser
notPrivate: This is not an assignment's private file. That is saved under Take away, and its name begins with PRIVATE.
practice: This activity is for practice. Only an activity for marks can be marked.
keyReplaced: This file has replaced the key that was here, and everyone is marked again.
keyKept: You have changed the assignment here since this file was saved, so your later version is used.
takeOlderKey: Use the file's version instead
marksReplaced: This file has replaced some marks or comments that were made by hand here.
undoReplacement: Go back to what was here
handIns: 2. The hand-ins
chooseHandIns: Choose files or the zip from your course platform, or drop them, or a folder, on this page
pasteHandIns: Or paste links, one on each line
addLinks: Add these links
pastedLink: Line {n} pasted at {time}
needsKey: The hand-ins will be marked once the private file is open.
noHandIns: There are no hand-ins yet.
marking: Marking…
clearHandIns: Remove all hand-ins from this browser
undoClearHandIns: Bring the hand-ins back

notMarked: "Files that were not marked: {n}"
problem.damaged: "{source} is damaged or incomplete."
problem.notHandIn: "{source} is not a hand-in."
problem.otherAssignment: "{source} belongs to another assignment, “{title}”."
problem.noId: "{source} has no student id."
problem.tooLarge: "{source} is too large to be a hand-in (the limits are 5 MB for a file, and 200 MB for a zip)."
clearProblems: Clear this list

classSize: "Students: {n}. Waiting for you: {waiting}."
marksTable: Marks by student and step
column.question: Step {n} ({most})
column.total: Total ({most})
column.waiting: Still to mark
column.notes: Notes
toMark: to mark
blank: blank

flag.contested: Different people used this id.
about.contested: Their work differs, so there is no total until you choose whose counts.
flag.sharedId: Someone else handed in under this id too.
about.sharedId: The marks go to the id's owner alone.
flag.twice: Handed in more than once.
about.twice: The latest counts, by the student's clock, unless you choose another.
flag.twoIds: The same account handed in under another id too.
about.twoIds: Each id has a row of its own.
flag.altered: Holds settings that the page does not allow.
about.altered: They were passed over, and the work was marked on this student's own sample.
flag.older: Made on a figure that differs from the key's.
about.older: The figure may have been changed after it was handed out. The work was marked on the key's figure.
flag.unread: A number could not be read.
about.unread: It earns nothing unless you mark it by hand.

oneStudent: One student's work
whichCounts: The hand-in that counts
stepNumber: Step {n}
stepScore: "Step {n}: {score}"
theirAnswer: Their answer
noAnswer: No answer
noneOnSample: There is none on this sample, so please mark it by hand.
pointsByHand: Points by hand
comment: Comment
replayFigure: Replay the figure
previousStudent: Previous student
nextStudent: Next student
nextToMark: Next who is waiting

byQuestion: Question by question
aboutCorrecting: Open a step to correct its key. Everyone is marked again, and your marks by hand stay.
difficulty: "{percent}% of the points. Missed by {missed}, of whom {blank} gave no answer."
stillToMark: "Still to mark: {waiting}."

takeGrades: Take the grades away
saveGradebook: Save the gradebook (CSV)
saveFeedback: Save a feedback page for each student
saveMarking: Save the private file, with this marking
gradesName: grades
feedbackName: feedback
filledName: marked
chooseSheet: Fill in a gradebook just exported from Canvas, or a grading worksheet from Moodle
notUtf8: This file is not in UTF-8, as the platform wrote it. Export it again, and do not save it from a spreadsheet.
notSheet: This is neither a gradebook from Canvas nor a Moodle grading worksheet with grades in points.
canvasColumn: Canvas assignment to fill
newColumn: a new column
filled: "Grades filled in: {n} of {of}."
scaledTo: Totals are scaled to a maximum of {most}.
saveFilled.canvas: Save the file for Canvas
saveFilled.moodle: Save the file for Moodle
remark.byAccount: "Matched by the account that uploaded the file, not by id: {who}."
remark.byName: "Matched by name alone, so please check: {who}."
remark.noRow: "Handed in, but matching no one row of this file: {who}."
remark.unfinished: "Left as they were, because their marking is not finished: {who}."
remark.excused: "Left as they were, because they are excused: {who}."
remark.noHandIn: "Left as they were, with no hand-in: {who}."

totalIs: "Total: {score}"
totalSoFar: "Total so far: {score}"
notMarkedYet: not marked yet
whyRight: Explanation

damagedActivity: This activity cannot be opened. Its link is damaged, incomplete or from a newer version.
tooLarge: This is past the limit of 256 kB that a link can hold. Shorten the text or remove points.
stepOf: Step {n} of {count}
onePoint: 1 point
worth: "{n} points"
extent: "Steps: {count} · Points: {n}"
previousStep: Previous
nextStep: Next
option: Option {n}
figureIsAnswer: Your figure is your answer. Leave it as you want it judged.

reveal: Reveal the solution
expected: "The expected answer is:"
giveOrTake: "{value} (± {tolerance})"
goal.near: "{quantity} = {target}"
goal.atMost: "{quantity} ≤ {target}"
goal.atLeast: "{quantity} ≥ {target}"
aided: Answered after the solution was revealed.
firstAnswer: "The answer before that was:"
revealedSometime: The solution was revealed here, before or after the answer was given.
startOver: Start over
undoStartOver: Bring back the cleared work

aboutSignIn: Your id draws a sample of your own, the same on every device. Type it exactly as your course has it.
studentName: Name
studentId: Student id
begin: Begin
needsNameAndId: Type both your name and your student id.
workingAs: "{name} ({id})"
changeStudent: Change name or id

handIn: Hand in
unanswered: "Steps with no answer yet: {steps}."
aboutHandIn.practice: Send the file or the link to your instructor. Either replays your figures and answers.
aboutHandIn.marks: Nothing has been sent yet. Upload the file, or send the link, as your instructor asks. If you change an answer later, hand in again.
saveHandIn: Save my hand-in
handInLink: Send this link to your instructor, if not the file
replay: These are the figures and answers that were handed in.
replayOf: These are the figures and answers that {name} ({id}) handed in.
practiceOnly: This activity is for practice, so its link holds the right answers.
carryOn: Carry on from a hand-in that you saved
carryOnFile: Choose its file
carryOnLink: Or paste its link
carriedOn: Your figures and answers are back.
undoCarryOn: Go back to the work that was here
notThisHandIn: That is not a hand-in of this activity.
otherStudent: That hand-in was made under another student id, on another sample.

noPlatform: No course platform was found around this page, so no score is reported.
partlyReported: The course platform could not keep all of your work. The whole of it is in this browser, and in a hand-in.

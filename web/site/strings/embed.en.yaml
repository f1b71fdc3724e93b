unavailable: This figure cannot run here, because its scripts or WebAssembly are blocked.
unknownLesson: linlab has no lesson named “{name}”.
damagedActivity: This activity cannot be opened. Its link is damaged, incomplete or from a newer version.
tooLarge: This is past the limit of 256 kB that a link can hold. Shorten the text or remove points.
stepOf: Step {n} of {count}
previousStep: Previous
nextStep: Next
reveal: Reveal the solution
expected: "The expected answer is: {answer}"
handIn: Hand in
handInLink: Send this link to your instructor. It replays your figures and answers, also when pasted into the builder's Reopen tab.
replay: These are the figures and answers that were handed in.
practiceOnly: This is for practice. A link holds the right answers and can be forged, so do not grade by it.

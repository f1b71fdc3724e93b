reset: Reset
newSample: New sample
point: Point {n}
pointEditor: Choose a point, and Delete removes it
removePoint: Remove this point
ownPoints: Your data
rescaledPoints: The axes show your units. The model sees your points centred and rescaled, and its weights refer to those.
leftEnd: Left end of the line
rightEnd: Right end of the line
shiftBoundary: Shift the boundary
turnBoundary: Turn and stretch w
back: Step back
play: Play
pause: Pause
forward: Step forward
showMe: Show me
right: Right.
wrong: Not quite.
before: Before
after: After
notYet: Not yet. Try again, or open a hint.
notANumber: Type a number, such as 0.75 or 3/4.
yourAnswer: Your answer
checkFigure: Check my figure
checkAnswer: Check
dataAsCsv: The figure's data as CSV
saveFile: Save as a file
undo: Undo
redo: Redo
notSaving: This page is not saving your work, because the browser’s storage is blocked or full.
saveWork: Save my work as a file
workAsText: Your work as text
plot: Plot
resumed: This is the figure as you left it. Reset starts afresh.
clearAnswers: Clear my answers
restoreAnswers: Bring back my answers
damagedLink: This link is damaged or from a newer version, so the page shows its defaults.

verdict.pass: Holds
verdict.fail: Does not hold
verdict.pending: Being computed

cell.code: JavaScript code
cell.run: Run
cell.stop: Stop
cell.edit: Edit
cell.restore: Restore the original
cell.bringBack: Bring back my code
cell.errorAt: "Line {line}: {text}"
cell.flooded: Only the first 300 outputs are shown.
cell.stopped: Stopped.
cell.endless: Stopped, because the code ran too long. Does every loop end?
cell.forbidden: This page's host does not let it run code.
exercise.yours: yours
exercise.away: yours, off the chart

refused: "That change was not made: {reason}"
error.invalid-option: a setting would be outside its range.
error.too-large: the problem would be too large to solve here.
error.too-many-points: the figure holds at most 200 added points.
error.nothing-to-test: this figure keeps some points for testing, so it needs at least two.
error.unknown-column: a column is missing.
error.ragged-columns: the columns would differ in length.
error.mixed-column: a column would mix numbers and text.
error.not-finite: a value would be infinite.
error.no-rows: with no points left there is nothing to fit.
error.one-spot: the points would all lie on one spot, so no direction tells them apart.
error.no-features: the model would have no features.
error.negative-weight: a weight would be negative.
error.invalid-target: a target would be a value that this model cannot produce.
error.invalid-feature: a feature would be a value that this model cannot take.
error.one-class: a classifier needs points of at least two classes.
error.empty-class: each class needs at least one point.
error.too-many-classes: this model takes only two classes.
error.overflow: the numbers would be too large for floating point.
error.invalid-start: the loss is not defined at that start.
error.rank-deficient: the points would not determine the coefficients.
error.no-valid-mean: no coefficients would give every point a possible mean.
error.singular-covariance: the points of a class would lie on a line, so they have no Gaussian.
error.unreadable-file: the file could not be read.
error.ambiguous-number: a number could be read in two ways.

note.diverged: "The run diverged: each step overshoots by more than the last."
note.rows-dropped: Rows with a missing value were left out.
note.constant-column: A feature has the same value at every point, so its weight cannot be learnt.
note.rank-deficient: Many coefficients fit these points equally well. One choice is shown.
note.singular-values-cut: Directions that the data barely determine were set to zero.
note.no-residual-freedom: There are no more points than coefficients, so the noise is unknown.
note.zero-scale: Most residuals are zero, so their scale cannot be estimated.
note.mean-at-boundary: A fitted mean has reached the edge of its range.
note.overdispersion: The counts vary more than this family allows.
note.complete-separation: The classes are perfectly separated, so the loss falls for ever as the weights grow. No best fit exists.
note.quasi-separation: The classes only touch along a boundary, so the weights grow without limit. No best fit exists.
note.not-separable: No boundary of this kind separates the classes, so there is no hard margin.
note.intercept-not-unique: A range of intercepts is equally good. Its midpoint is shown.
note.not-estimable: The data do not determine some of these predictions. Equally good fits differ on them.
note.badly-scaled: The features differ so much in scale that the solver cannot finish. Standardize them.

loading: Loading…
notLoaded: A script did not load. Check the connection and try again.
locked: The instructor has locked this.
invalidState: The page around this figure gave it settings that it cannot take.
fullPage: Open the full page
projector: Projector
leaveProjector: Leave the projector
share: Share
share.link: Link to this exact state
share.iframe: Iframe
share.script: Script tag
localLinks: This site is running on your own computer, so nobody else can open these addresses. Send the HTML file instead.
saveSingleFile: Save as one HTML file
notCopied: The browser did not allow copying. The text is selected, so copy it with Ctrl+C or ⌘C.
copy: Copy
copied: Copied
saveSvg: Save as SVG
savePng: Save as PNG

way.file: Open a file…
way.paste: Paste
way.paint: Paint
way.sample: Samples
way.shelf: Your files

pasteData: Copy cells from a spreadsheet, with their column names, and paste them here.
paintData: Click to add points
useData: Use this data
tableSize: "{rows} rows, {columns} columns"
sheet: Sheet
columns: Columns
column: column
type: type
typeOf: Type of {column}
missing: missing
encoding: Read it as
target: Predict
validation: Test by
addModel: "+ Compare another"
removeModel: Remove model {n}
features: From
chooseAll: All
chooseNone: None
model: Model
noColumn: none
automatic: automatic
optimizer: optimizer
working: Working…
cancel: Cancel
comparison: The models side by side
status: result
measure: measure
accuracy: accuracy
onTraining: fitted rows
onHeldOut: unseen rows
dropped: "Left out for a missing value: {count}."
notValidated: The fit stands, but it could not be tested on unseen rows.
fitPlot: The fit
boundaryPlot: "Decision regions:"
calibrationPlot: Calibration (larger dots hold more rows)
convergence: Convergence
residual: residual
predictedChance: predicted probability
observedShare: observed share
epoch: epoch
step: step
meanLoss: mean loss
confusion: Confusion matrix
actualByPredicted: actual ↓, predicted →
coefficients: Coefficients, in the original units
positiveClass: A higher score favours “{label}”.
term: term
estimate: estimate
standardErrors: standard error
lower: "{level} from"
upper: to
standardized: "{name}, standardized"
newRows: Predict many rows, or a second file
aboutNewRows: Type or paste rows under the column names. The first 20 predictions are shown.
inColumn: "Column: {column}."
inRow: "Row: {row}."
inDataRow: "Row {row} under the header."
inOption: "Setting: {option}."
dropData: or drop CSV, xlsx or a lab file anywhere
aboutShelf: Each file that you open stays in this browser with its models, until you remove it here.
removeWork: Remove {name} from this browser
removedWork: Removed {name}.
bringBack: Bring it back
undoPaint: Take back
clearPaint: Clear
comma: ", "
dismiss: Close
runAgain: Try again
glmnetLambda: In glmnet's terms, lambda = {lambda}.
tunedTo: chosen by cross-validation
scriptsDiffer: This fit is not at an optimum. The scripts look for one, so their numbers will differ.
showAll: Show all {count}
shape: distribution
values: values
distribution: "Counts: {counts}"
numberRange: "{min} to {max}; median {median}, mean {mean}"
manyValues: over 500 different values
moreValues: "{count} more"
rowsOfTable: Rows of the table
row: row
useRow: Use row {row}
earlierRows: Earlier rows
laterRows: Later rows
fromRow: from row
readingNotes: How the file was read ({count})
atPosition: At character {position}.
settings: Settings
sections: Parts of the result
targetScale: Its scale
positive: Positive class
formula: Formula
findColumn: Find a column
moreColumns: "{count} more columns. Find them by name."
missingCount: "{count} missing"
formOf: Form of {column}
baselineOf: Baseline of {column}
asBaseline: against {level}
addInteraction: "+ Interaction"
firstFactor: First variable of the interaction
secondFactor: Second variable of the interaction
addTerm: Add
removeTerm: Remove the term {term}
rowSettings: Rows, for all models
addFilter: "+ Filter"
filterColumn: Column to filter by
filterTest: Comparison
filterValue: value
applyFilter: Keep these rows
removeFilter: Remove the filter {filter}
withoutRow: without row {row}
bringBackRow: Bring back row {row}
bringBackRows: Bring back all {count}
seed: seed
effectsOrder: The largest come first.
moreSettings: More settings
tuning: Cross-validate to choose
rule: Take
searchPlot: Cross-validation, ± 1 standard error
pathPlot: The path of the coefficients
coefficient: coefficient, as fitted
choices: Choices
nonzero: nonzero slopes
aboutSearch: The search chose {choice}. The lowest point of its curve flatters the model, because it was picked for being low; the score under Scores does not.
unfinishedTrials: "{count} of the settings tried had a fit that did not converge, so their scores are approximate."
gap: behind the best by
heldOutDeviance: deviance, unseen
heldOutAuc: AUC, unseen
aboutErrors: ± is one standard error over rows; a gap under two of them may be chance.
aboutNesting: A tuned model is tuned again inside each fold, without the rows that score it.
heldOutStatus: "{own}; {heldOut} in a fold"
nestedTests: Nested models
nestedPair: "{smaller} within {larger}"
test: test
statistic: statistic
aboutNestedTests: A small p says that the extra terms fit more than chance would, if the larger model's assumptions hold. The test takes the noise to be as the family says, also where the errors are HC3.
fittedRows: Fitted to {rows} of {all} rows.
filtered: Only rows with {filters}.
leftOutRows: "Left out by you: {rows}."
lesson: "Lesson: {title}"
fitted: fitted value
score: score
devianceResidual: deviance residual
standardResidual: standardized residual
rootResidual: √|standardized residual|
quantile: normal quantile
leverage: leverage
studentized: studentized residual
cook: Cook's distance
aboutPointing: "Point at a row to find it in every plot, and click to leave it out. By keyboard: arrows, then Enter."
thinned: The plots draw a thousand evenly spaced rows, and the stray ones.
rowsOfPlot: "Rows of the plot: {plot}"
noRowYet: Press an arrow key to go through the rows
rowNumber: Row {row}
leaveOut: Leave out
leaveOutRow: Leave out row {row}
influentialRows: Most influential rows
aboutEffects: What the model predicts along each term, with a confidence band for the mean.
aboutBareEffects: What the model predicts along each term. This model gives no confidence band.
heldAt: The other columns are held at {values}.
heldTypical: The other columns are held at their medians or commonest levels.
firstLevels: Of the {all} levels of {column}, the first {count} are drawn.
effectBy: "{column}, by {by}"
judgedOn: Judged on
threshold: threshold
thresholdPlot: Scores by actual class, and the threshold
aboutThreshold: A row at or above the threshold is called positive, here and in every prediction. A threshold picked on these rows looks a little better on them than it will on new ones.
rowCount: rows
rocPlot: ROC
falsePositiveRate: false positive rate
truePositiveRate: true positive rate
sensitivity: sensitivity
specificity: specificity
precision: precision
robustErrors: HC3 error
baselines: "Baselines: {baselines}."
noCause: These compare rows in the data. They do not show that changing one thing would change another.
aboutPrediction: Type values to predict {response}. They start at typical ones.
prediction: prediction
predictionOf: prediction of {scale}
between: "{lower} to {upper}"
meanInterval: interval for the mean
chanceInterval: interval for the positive class's probability
observationInterval: interval for a new observation
predictRows: Predict these rows
predictFile: Predict a file…
reportTitle: An analysis of {name}
reportBy: Made in the linlab lab on {date}.

brush.A: ▲ class A
brush.B: ● class B
brush.C: ■ class C
brush.y: a curve, y against x

sample.health: Life expectancy by country (a real number)
sample.sex: Sex of penguins (two classes)
sample.species: Species of penguins (three classes)
sample.hurricanes: Hurricane landfalls by US state (counts)
sample.mass: Body mass of penguins (a number, from a number and a category)

type.number: number
type.text: categories
type.date: date

encoding.utf-8: UTF-8
encoding.gb18030: GB18030 (Chinese Windows)
encoding.windows-1252: Windows-1252 (Western Windows)
encoding.utf-16le: UTF-16
encoding.utf-16be: UTF-16, big-endian

validation.holdout: a held-out fifth
validation.folds: 5-fold cross-validation
validation.none: nothing
validation.ten-folds: 10-fold cross-validation
validation.loo: leaving one out

kind.ols: Least squares
kind.ridge: Ridge regression
kind.lad: Least absolute loss
kind.huber: Huber loss
kind.student-t: Student-t loss
kind.lwr: Locally weighted regression
kind.nadaraya-watson: Local average
kind.glm: Other GLM
kind.softmax: Softmax regression
kind.svm: Support vector machine
kind.perceptron: Perceptron
kind.one-vs-rest: One-vs-rest
kind.one-vs-one: One-vs-one
kind.gda: Gaussian discriminant analysis
kind.naive-bayes: Naive Bayes (0/1 features)
kind.lasso: Lasso
kind.elastic-net: Elastic net
kind.logistic: Logistic regression
kind.poisson: Poisson regression

option.solver: solver
option.intercept: intercept
option.degree: degree
option.weights: weights
option.offset: offset
option.lambda: ridge penalty λ
option.delta: threshold δ
option.scale: residual unit
option.df: degrees of freedom
option.tau: bandwidth τ
option.family: family
option.link: link
option.dispersion: dispersion
option.kernel: kernel
option.margin: margin
option.C: cost C
option.gamma: kernel scale γ
option.coef0: kernel constant
option.variant: weights kept
option.epochs: epochs
option.binary: each classifier
option.sharedCovariance: shared covariance
option.smoothing: smoothing
option.standardize: standardize
option.stepSize: step size
option.maxIterations: steps
option.batchSize: batch size
option.l1: lasso penalty λ₁
option.l2: ridge penalty λ₂
option.errors: standard errors
option.level: confidence level

choice.auto: most accurate
choice.normal: normal equations
choice.qr: QR
choice.svd: SVD
choice.mad: estimated
choice.fixed: 1
choice.gaussian: Gaussian
choice.binomial: binomial
choice.poisson: Poisson
choice.gamma: gamma
choice.identity: identity
choice.log: log
choice.inverse: inverse
choice.sqrt: square root
choice.logit: logit
choice.probit: probit
choice.cloglog: complementary log-log
choice.family: 1
choice.estimated: estimated
choice.linear: linear
choice.poly: polynomial
choice.rbf: Gaussian
choice.soft: soft
choice.hard: hard
choice.last: last
choice.averaged: averaged
choice.voted: voted
choice.logistic: logistic
choice.svm: linear SVM
choice.classical: classical
choice.hc3: robust (HC3)

optimizer.exact: exact solver
optimizer.gd: gradient descent
optimizer.sgd: stochastic gradient descent
optimizer.newton: Newton's method

status.converged: converged
status.no-finite-optimum: no best fit exists
status.diverged: diverged
status.iteration-limit: unfinished
status.refused: not fitted

finding.complete-separation: A boundary separates the outcomes perfectly, so the loss falls for ever as the weights grow. These coefficients give a direction, not an estimate.
finding.quasi-separation: For some rows the features give the outcome away, so some weights grow without limit. Those coefficients are not estimates.
finding.rank-deficient: "These columns are exact combinations of each other: {columns}. The data cannot tell their effects apart."
finding.nearly-collinear: The columns are nearly dependent, on each other or on the intercept (condition number {condition}). Predictions are sound, but single coefficients are fragile.
finding.constant-column: "These have one value on every row, so nothing can be learnt from them: {columns}."
finding.badly-scaled: The optimizer ran out of steps. The usual cause is features on very different scales, which make a long, narrow valley.
finding.diverged: "The step size is too large for these features: each step overshoots by more than the last, so the loss grows without end."
finding.unfinished: The optimizer stopped before reaching the optimum, so these coefficients are approximate.
finding.overdispersion: The counts vary far more than this family allows, so these intervals are too narrow.
finding.mean-at-boundary: A fitted mean has run into the edge of its range, which this link does not prevent.
finding.not-separable: No boundary of this kind gets every row right, so a method that insists on it cannot finish.
finding.no-residual-freedom: There are no more rows than coefficients. The fit is exact and says nothing about the noise.
finding.singular-values-cut: The SVD set to zero some directions that the data barely determine.
finding.zero-scale: Half the rows or more lie exactly on the fit, so the size of the noise cannot be estimated.
finding.lossless: The other terms can make every prediction without {terms}, though their coefficients may change their meaning.
finding.lossy: Only a whole term can be dropped, and without {terms} the model is a smaller one, with other predictions.
finding.regained: "Rows that then come back, having missed a value only there: {regained}."
finding.averaging: This perceptron runs a set number of epochs and combines the weights of all its steps, so it need not settle. Judge it by its score on unseen rows.
finding.few-epochs: A boundary separates these classes, but the perceptron did not reach it in the epochs that it had. Give it more.
finding.inflated: "These can largely be predicted from the other terms (VIF over 10): {columns}. Predictions are sound, but their own coefficients are uncertain."
finding.influential: Row {row} alone moves the fit a long way (Cook's distance {cook}). Check it for a slip; if it is right, report the fit with and without it.
finding.curved: The residuals bend with the fitted values, so the model misses a curve. Try a log, a polynomial or an interaction.
finding.uneven: The residuals' spread changes with the fitted values, so the classical standard errors may mislead.
finding.leverage-one: Some row alone decides a coefficient, as in a category of one row. Its residual says nothing of its noise, so there are no HC3 errors.

remedy.overdispersion: Estimate the dispersion
remedy.classical: Use classical errors
remedy.penalize: Add a penalty
remedy.prune: Drop {terms}
remedy.standardize: Standardize the features
remedy.safe-step: Standardize and take a safe step
remedy.automatic-step: Take a safe step
remedy.exact: Use the exact solver
remedy.relink: Use a link that keeps it in range
remedy.allow: Use a form that allows for errors
remedy.leave-out: See the fit without row {row}
remedy.hc3: Use robust errors (HC3)

statistic.rSquared: R²
statistic.residualSd: residual deviation
statistic.deviance: deviance
statistic.nullDeviance: null deviance
statistic.dispersion: dispersion
statistic.scale: residual unit
statistic.margin: margin
statistic.mistakes: mistakes
statistic.adjustedRSquared: adjusted R²
statistic.effectiveDf: effective parameters
statistic.aic: AIC
statistic.bic: BIC
statistic.accuracy: accuracy, fitted rows

problem.encoding: This file is not text in the chosen encoding.
problem.unreadable-file: This file cannot be read as a table.
problem.damaged-lab-file: This lab file is damaged, or from a newer version.
problem.ambiguous-number: A number can be read in two ways.
problem.several-tables: The file holds more than one table, one below another.
problem.mixed-column: A column of numbers holds a cell that is not one.
problem.ragged-columns: A row has more or fewer cells than the header.
problem.too-large: This is past a limit.
problem.no-rows: There are no complete rows.
problem.no-features: This model needs a feature.
problem.unknown-column: There is no column of this name.
problem.not-finite: A value is infinite or undefined, as the log of 0 is.
problem.invalid-option: A setting does not suit this model or these features.
problem.negative-weight: A weight is negative.
problem.invalid-target: The target holds a value that this model cannot predict.
problem.invalid-feature: A feature holds a value that this model cannot take, or has not seen.
problem.one-class: All rows are in one class.
problem.empty-class: A class has no rows.
problem.too-many-classes: This model takes only two classes.
problem.overflow: The numbers are too large. Standardize the features.
problem.invalid-start: The loss is infinite at zero, where this optimizer starts. Use the exact solver or another link.
problem.rank-deficient: The columns depend on each other.
problem.no-valid-mean: With this link, no coefficients give every row a possible mean.
problem.singular-covariance: Within a class, a feature is constant or a combination of the others.
problem.cancelled: Cancelled.
problem.unexpected: The work could not be done. The browser may be out of memory, or may block WebAssembly.
problem.ambiguous-date: These dates can be read in more than one way. In which order are they written?
problem.ambiguous-case: Some labels differ only in letter case. Are they the same category?
problem.ambiguous-total: A row may be a total of the others. Is it?
problem.ambiguous-header: Does this line name the columns, or is it data?
problem.invalid-formula: The formula cannot be read.
problem.file-gone: The browser no longer holds this file. Open it again, and its models come back.

credit.penguins.json: Kristen Gorman and Palmer Station LTER, CC0
credit.gapminder-health-income.csv: Gapminder Foundation, CC BY 4.0
credit.population_engineers_hurricanes.csv: NOAA and the US Census Bureau, public domain

read.skipped.title: "Skipped as a title: line {lines}, “{text}”."
read.skipped.comment: "Skipped as a comment: line {lines}, “{text}”."
read.skipped.units: "Skipped as units: line {lines}, “{text}”."
read.skipped.total: "Skipped as a total of other rows: line {lines}, “{text}”."
read.skipped.footer: "Skipped as a note under the table: line {lines}, “{text}”."
read.skipped.header: "Skipped as a repeat of the header: line {lines}."
read.skipped.heading: "Skipped as the heading of a group: line {lines}, “{text}”."
read.skipped.rule: "Skipped as a ruled line: line {lines}."
read.skipped.asked: "Skipped as you asked: line {lines}, “{text}”."
read.no-header: Line {line} looks like data, not names, so the columns are numbered.
read.joined-header: The names of the columns were joined from lines {lines}.
read.renamed-column: “{from}” names more than one column, so one is now “{column}”.
read.unnamed-column: A column had no name, and is now “{column}”.
read.dates: “{column}” holds dates. A model counts them in days since 1970.
read.times: “{column}” holds times. A model counts them in hours.
read.unit: “{column}” is read as numbers, in {unit}.
read.identifiers: “{column}” identifies rows. It is kept as typed, and is not a feature unless you choose it.
read.merged-levels: "In “{column}”, these spellings are one category, “{level}”: {spellings}."
read.missing-marks: "In “{column}”, these marks are read as missing: {marks}"
read.filled-cells: In “{column}”, a merged cell gives its value to each of its rows.

unread.no-header: They are names
unread.merged-levels: Keep them apart
unread.skipped-rows: It is data

answer.point: The decimal mark is a point
answer.comma: The decimal mark is a comma
answer.dmy: Day, month, year
answer.mdy: Month, day, year
answer.ymd: Year, month, day
answer.text: Treat the column as categories
answer.missing: Treat such cells as missing
answer.skipLine: Skip this line
answer.merge: They are the same
answer.apart: They differ
answer.total: It is a total
answer.data: It is data
answer.header: It names the columns
answer.laterTable: Read the table that begins here
answer.headless: It is data

section.summary: Summary
section.tuning: Tuning
section.classification: Classification
section.effects: Effects
section.diagnostics: Diagnostics
section.comparison: Scores
section.prediction: Prediction
section.data: Data
section.export: Export
section.method: Method

form.plain: as it is
form.log: log
form.sqrt: square root
form.poly2: quadratic
form.poly3: cubic
form.poly4: quartic
form.factor: categories

group.numbers: For numbers
group.local: For curves
group.classes: For classes

reason.logistic: Suggested, since the target has two values.
reason.softmax: Suggested, since the target is one of several categories.
reason.poisson: Suggested, since the target looks like counts. If they are codes, set the column's type to categories.
reason.ols: Suggested, since the target is a measured number.

search.none: nothing
search.l1: the lasso penalty
search.lambda: the ridge penalty
search.cost: C and the kernel's shape
search.bandwidth: the bandwidth
search.degree: the polynomial's degree

rule.best: the best
rule.one-se: the simplest within 1 SE

mark.best: best
mark.withinOneError: 1 SE

measure.squared-error: mean squared error
measure.deviance: mean deviance
measure.error-rate: error rate

unseen.squared-error: mean squared error, unseen rows
unseen.error-rate: error rate, unseen rows

scored.ten-folds: Every model is scored on the same {rows} rows, each held out once, in the same folds.
scored.folds: Every model is scored on the same {rows} rows, each held out once, in the same folds.
scored.loo: Every model is scored on the same {rows} rows, each predicted from all the others.
scored.holdout: Of the {rows} rows that every model can use, the same {tested} are held out.
scored.none: Every model is scored on the same {rows} rows. None was held out, so the scores flatter them.

heldOut.diverged: "With some rows held out, the fit diverged, so there is no score on unseen rows. The step size is close to its limit: take a smaller one."
heldOut.iteration-limit: With some rows held out, a fit ran out of steps, so the score on unseen rows is approximate.
heldOut.no-finite-optimum: With some rows held out, the rest could be separated perfectly. That fit is overconfident, and the score on unseen rows includes it.

plot.residuals: Residuals against fits
plot.qq: Normal Q-Q
plot.spread: Scale-location
plot.leverage: Leverage and Cook's distance

reading.residuals: The line should stay near 0. A bend means a missing curve.
reading.qq: Normal noise lies along a straight line.
reading.qq-glm: Look for stray points. For 0/1 outcomes and small counts, no straight line is expected.
reading.spread: A level line means that the noise is as large as the model assumes throughout.
reading.spread-glm: For large counts and measurements, the line should be level. For 0/1 outcomes and small counts, it bends by nature.
reading.leverage: A row beyond a dashed curve moves the fit by itself.

judged.unseen: unseen rows
judged.own: the fitted rows

ratio.odds: odds ratio
ratio.rate: rate ratio
ratio.mean: ratio

says.step: Where {name} is higher by {step}, {difference}{rest}.
says.day: Where {name} is a day later, {difference}{rest}.
says.hour: Where {name} is an hour more, {difference}{rest}.
says.doubled: Where {name} is twice as large, {difference}{rest}.
says.tenfold: Where {name} is ten times as large, {difference}{rest}.
says.level: Where {name} is {level} rather than {baseline}, {difference}{rest}.
says.own-level: Rows where {name} is {level} have an intercept of their own, {value}.
says.mean: "{outcome} averages {size} {direction}"
says.median: the median of {outcome} is {size} {direction}
says.score: the linear score for {outcome} is {size} {direction}
says.odds: the odds of {outcome} are {ratio} times as large
says.rate: the mean of {outcome} is {ratio} times as large
says.geometric: the geometric mean of {outcome} is {ratio} times as large
says.reciprocal: 1 ÷ the mean of {outcome} is {size} {direction}, so the mean itself is {opposite}
says.higher: higher
says.lower: lower
says.where: ", among rows with {values}"
says.averaged: ", on average over the fitted values of {names}"
says.held: ", other terms being equal"
says.subject.number: The slope of {name}
says.subject.level: The contrast of {level} with {baseline} in {name}
says.by-number: "{subject} {change} where {name} is higher by 1{rest}."
says.by-level: "{subject} {change} where {name} is {level} rather than {baseline}{rest}."
says.own-slope: "{subject} is {value} where {name} is {level}{rest}."
says.own-ratio: "{subject} (as a ratio) is {ratio} where {name} is {level}{rest}."
says.more-by: is {size} higher
says.less-by: is {size} lower
says.ratio-change: "(as a ratio) is {ratio} times as large"
says.higher-order: This adds {value} to the score for each unit of the product of {names}, beyond the simpler terms.
says.curve: One part of the curve in {name}{rest}. It cannot change alone, and the effect plot shows the whole.
says.curve-by-level: One part of how the curve in {name} differs where {other} is {level} rather than {baseline}. The effect plot shows both curves.
says.curve-by-number: One part of how the curve in {name} changes with {other}. The effect plot shows the whole.
says.own-curve: One part of the curve in {name} where {other} is {level}. The effect plot shows the whole.
says.aliased: The data cannot tell this apart from other terms, so the number means nothing by itself.
says.zeroed: The penalty has dropped this term.
says.base.mean: "{outcome} averages {value}"
says.base.median: the median of {outcome} is {value}
says.base.score: the linear score for {outcome} is {value}
says.base.odds: the odds of {outcome} are {value}
says.base.rate: the mean of {outcome} is {value}
says.base.reciprocal: 1 ÷ the mean of {outcome} would be {value}, which no positive mean gives
says.base.geometric: the geometric mean of {outcome} is {value}
says.alone: Over all rows, {what}.
says.at-zero: Where every term is 0, which may be far from the data, {what}.
says.at-baselines: At the baselines, with every other term at 0, {what}.

remark.rows-dropped: "Rows with no prediction, for a missing value: {count}."
remark.unseen-level: "Rows with no prediction, for a category that the fitted rows lack: {count}."
remark.not-estimable: "Predictions that the fitted rows do not determine, as for a pair of categories never seen together: {count}. They are arbitrary, and have no interval."
remark.undefined: "Rows with no prediction, since a term is undefined there: {count}."
remark.mean-out-of-range: "Predictions that are impossible for this family, because this link does not keep them in range: {count}."
remark.outside: "Rows outside the range of the fitted data, where nothing has tested the model: {count}."

save.report: Save the report
save.scripts: Save Python and R scripts
save.predictions: Save predictions
save.lab: Save a lab file

saves.report: One HTML file with the tables, plots, diagnoses and method.
saves.scripts: A zip with the rows that were used. Each script prints this page's numbers.
saves.predictions: The table as CSV, with each row's prediction.
saves.lab: The data and every model, to open again on any computer.

method.ols: The coefficients minimize the sum of squared residuals.
method.ridge: The coefficients minimize the sum of squared residuals plus λ times the sum of squared slopes.
method.lasso: The coefficients minimize the sum of squared residuals plus λ₁ times the sum of absolute slopes and λ₂ times the sum of squared slopes. With λ₂ = 0, glmnet's lambda is λ₁ / 2n.
method.lad: The coefficients minimize the sum of absolute residuals.
method.huber: The coefficients minimize Huber's loss, which is squared for small residuals and linear for large ones.
method.student-t: The coefficients are a local maximum of the likelihood under Student-t noise.
method.lwr: Each prediction comes from a linear fit with Gaussian weights around its point.
method.nadaraya-watson: Each prediction is a mean with Gaussian weights around its point.
method.glm: The coefficients minimize half the deviance of a generalized linear model, plus any penalty.
method.softmax: The coefficients minimize the multinomial negative log-likelihood plus λ/2 times the sum of squared slopes.
method.svm: The support vector machine is solved in its dual form.
method.perceptron: The perceptron visits the rows in order, and updates its weights at each mistake.
method.one-vs-rest: One binary classifier sets each class against the rest.
method.one-vs-one: One binary classifier is fitted for each pair of classes, and they vote.
method.gda: Each class is a Gaussian, fitted by maximum likelihood.
method.naive-bayes: Within a class, the 0/1 features are taken to be independent.
method.descent: They were sought from 0 by {method}.
method.standardized: Features were centred and divided by their standard deviation; estimates are given in the original units.
method.missing: Rows with a missing value in a column of the model were left out.
method.errors: Standard errors assume independent rows with the family's variance, and intervals are Wald intervals.
method.hc3: Standard errors are HC3 sandwich estimates, which assume independent rows but not equal variance.
method.influence: Leverage, studentized residuals and Cook's distance are as R defines them.
method.search: The tuned options were chosen by cross-validation on all the rows.
method.folds: Folds are random with seed {seed}, and stratified for classes. All that is learned from rows is learned again in each fold.
method.options: "The model's options:"

bringData: Bring data
way.file: File
way.paste: Paste
way.paint: Paint
way.sample: Real samples
chooseData: Drop a CSV, TSV or xlsx file, or a saved lab file, anywhere on this page. Or choose one (up to 100 MB).
pasteData: Copy cells from a spreadsheet, with their column names, and paste them here.
paintData: Click to add points
useData: Use this data
undo: Undo
brush.A: ▲ class A
brush.B: ● class B
brush.C: ■ class C
brush.y: a curve, y against x
sample.health: Life expectancy by country (a real number)
credit.health: Gapminder Foundation, CC BY 4.0
sample.sex: Sex of penguins (two classes)
credit.sex: Kristen Gorman and Palmer Station LTER, CC0
sample.species: Species of penguins (three classes)
credit.species: Kristen Gorman and Palmer Station LTER, CC0
sample.hurricanes: Hurricane landfalls by US state (counts)
credit.hurricanes: NOAA and the US Census Bureau, public domain
tableSize: "{rows} rows, {columns} columns"
sheet: Sheet
columns: Columns
column: column
type: type
typeOf: Type of {column}
type.number: number
type.text: categories
missing: missing
firstValues: first values
encoding: Read it as
encoding.utf-8: UTF-8
encoding.gb18030: GB18030 (Chinese Windows)
encoding.windows-1252: Windows-1252 (Western Windows)
encoding.utf-16le: UTF-16
encoding.utf-16be: UTF-16, big-endian
decimalPoint: The decimal mark is a point
decimalComma: The decimal mark is a comma
wordsAsMissing: Treat such cells as missing
columnAsText: Treat the column as categories
chooseModel: Choose a model
target: Predict
validation: Test on
validation.holdout: a held-out fifth of the rows
validation.folds: 5-fold cross-validation
validation.none: nothing
reason.binary: The target has two values, so it is a coin whose bias we model. We suggest logistic regression, the binomial GLM.
reason.classes: The target is one of several categories. We suggest softmax regression, with a light penalty in case they are separable.
reason.counts: The target is whole numbers that start near zero, like counts, whose spread grows with their mean. We suggest the Poisson GLM. If they are class codes, set the column's type to categories.
reason.real: The target is a measured number. We suggest least squares, which assumes Gaussian noise; check that against the residuals.
addModel: "+ Compare another"
removeModel: Remove this one
features: Features
chooseAll: All
chooseNone: None
model: model
kind.ols: Least squares
kind.ridge: Ridge regression
kind.lad: Least absolute loss
kind.huber: Huber loss
kind.student-t: Student-t loss
kind.lwr: Locally weighted regression
kind.nadaraya-watson: Local average
kind.glm: GLM (logistic, Poisson, gamma)
kind.softmax: Softmax regression
kind.svm: Support vector machine
kind.perceptron: Perceptron
kind.one-vs-rest: One-vs-rest
kind.one-vs-one: One-vs-one
kind.gda: Gaussian discriminant analysis
kind.naive-bayes: Naive Bayes (0/1 features)
option.solver: solver
option.intercept: intercept
option.degree: degree
option.weights: weights
option.offset: offset
option.lambda: penalty λ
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
option.gamma: kernel scale g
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
noColumn: none
automatic: automatic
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
optimizer: optimizer
optimizer.exact: exact solver
optimizer.gd: gradient descent
optimizer.sgd: stochastic gradient descent
optimizer.newton: Newton's method
fit: Fit
saveLab: Save data and models as a lab file
working: Working…
fitNumber: Fit {n}…
cancel: Cancel
understand: Understand the fit
comparison: The models side by side
status: result
status.converged: converged
status.no-finite-optimum: no best fit exists
status.diverged: diverged
status.iteration-limit: unfinished
status.refused: not fitted
rowsUsed: rows used
measure: measure
accuracy: accuracy
rmse: RMS error
onTraining: on its own rows
onHeldOut: on unseen rows
dropped: "Rows left out for a missing value in a column that this model uses: {count}."
notValidated: The fit stands, but it could not be tested on unseen rows, where a rare category or class may be absent from training.
finding.complete-separation: A boundary separates the outcomes perfectly, so the loss falls for ever as the weights grow. These coefficients give a direction, not an estimate.
finding.quasi-separation: For some rows the features give the outcome away, so some weights grow without limit. Those coefficients are not estimates.
finding.rank-deficient: "These columns are exact combinations of each other: {columns}. The data cannot tell their effects apart."
finding.nearly-collinear: The columns are nearly dependent, on each other or on the intercept (condition number {condition}). Predictions are sound, but single coefficients are fragile.
finding.constant-column: "These have one value on every row, so nothing can be learnt from them: {columns}."
finding.badly-scaled: The optimizer ran out of steps. The usual cause is features on very different scales, which make a long, narrow valley.
finding.diverged: The loss blew up, because each step overshoots by more than the last. The step size is too large for these features.
finding.unfinished: The optimizer stopped before reaching the optimum, so these coefficients are approximate.
finding.overdispersion: The counts vary far more than this family allows, so these intervals are too narrow.
finding.mean-at-boundary: A fitted mean has run into the edge of its range, which this link does not prevent.
finding.not-separable: No boundary of this kind gets every row right, so a method that insists on it cannot finish.
finding.no-residual-freedom: There are no more rows than coefficients. The fit is exact and says nothing about the noise.
finding.singular-values-cut: The SVD set to zero some directions that the data barely determine.
finding.zero-scale: Half the rows or more lie exactly on the fit, so the size of the noise cannot be estimated.
remedy.complete-separation: Add a penalty
remedy.quasi-separation: Add a penalty
remedy.nearly-collinear: Add a penalty
remedy.rank-deficient: Drop the last of them
remedy.constant-column: Drop them
remedy.badly-scaled: Standardize the features
remedy.diverged: Standardize and take a safe step
remedy.unfinished: Use the exact solver
remedy.overdispersion: Estimate the dispersion
remedy.mean-at-boundary: Use a link that keeps it in range
remedy.not-separable: Use a form that allows for errors
fitPlot: The fit
residualPlot: Residuals
boundaryPlot: "Decision regions:"
calibrationPlot: Calibration (larger dots hold more rows)
convergence: Convergence
predicted: predicted
residual: observed − predicted
predictedChance: predicted probability
observedShare: observed share
epoch: epoch
step: step
meanLoss: mean loss
confusion: Confusion table (on unseen rows, where tested)
actualByPredicted: actual ↓, predicted →
coefficients: Coefficients, in the original units
positiveClass: A higher score favours “{label}”.
term: term
estimate: estimate
standardErrors: standard error
lower: 95% interval, from
upper: to
standardized: "{name}, standardized"
statistic.rSquared: R²
statistic.residualSd: residual deviation
statistic.rss: sum of squares
statistic.deviance: deviance
statistic.nullDeviance: null deviance
statistic.dispersion: dispersion
statistic.scale: residual unit
statistic.objective: objective
statistic.margin: margin
statistic.mistakes: mistakes
newRows: Predict new rows
aboutNewRows: Type or paste rows under the column names. The first 20 predictions are shown.
predict: Predict
takeAway: Take it away
savePredictions: Save predictions (CSV)
saveScripts: Save Python and R scripts (zip)
inColumn: "Column: {column}."
inRow: "Row: {row}."
inDataRow: "Row {row} under the header."
impossible: "Predictions that are impossible for this family, because this link does not keep them in range: {count}."
inOption: "Setting: {option}."
problem.encoding: This file is not text in the chosen encoding.
problem.no-header: The first row must name the columns.
problem.unreadable-file: This file cannot be read as a table. It may have an open quotation mark or two columns of one name.
problem.damaged-lab-file: This lab file is damaged, or from a newer version.
problem.ambiguous-number: A number can be read in two ways.
problem.mixed-column: A column of numbers holds a cell that is not one.
problem.ragged-columns: A row has more or fewer cells than the header.
problem.too-large: This is past a limit.
problem.no-rows: There are no complete rows.
problem.no-features: This model needs a feature.
problem.unknown-column: A column that the model needs is absent.
problem.not-finite: A value is infinite.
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

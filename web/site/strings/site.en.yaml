site: Site
home: Home
notation: Notation
otherLanguage: 中文
contents: All pages of this course
prev: Previous
next: Next
buildsOn: "Builds on "
listSeparator: ", "
buildsOnNothing: Builds on no other page, so you can start here.
startHere: Start here
continue: Continue where you left off
progress: "{seen} of {all} visited"
explainedIn: Explained in
unavailable: >-
  This figure cannot move here, because scripts or WebAssembly are blocked or the browser is too
  old. It shows the result that was worked out when the site was built.
hideFigure: Hide the figure
showFigure: Show the figure
tryIt: Try it first
hint: Hint {n}
proof: The worked solution
checks: Check the claims
aboutChecks: The engine works each one out again in your browser, on the setup that it states.
predict: Predict, then see
code: Run it yourself
excerpts: The C++ that did the work

course.a: Course A
course.a.title: Supervised learning and the linear model family
course.a.about: From least squares to GLMs along one thread, that every loss is a noise model.
course.b: Course B
course.b.title: Four linear classifiers, four losses
course.b.about: A gentler start. Logistic, softmax, perceptron and SVM share one score.
course.c: Course C
course.c.title: Why a fit generalizes
course.c.about: Bias and variance, cross-validation and penalties. How far can a fit be trusted?

chapter.framework: The framework
chapter.descent: Least squares by descent
chapter.projection: Least squares by projection
chapter.noise: Least squares as likelihood
chapter.curves: Fitting curves
chapter.classification: Classification
chapter.glm: Generalized linear models
chapter.review: Looking back
chapter.exercises: Exercises
chapter.onward: Onward
chapter.scores: Scores and decisions
chapter.probabilities: Probabilities
chapter.perceptrons: Perceptrons
chapter.margins: Margins and kernels
chapter.worked: Side by side, and by hand
chapter.closing: Taking stock
chapter.error: Where error comes from
chapter.estimating: Estimating the error
chapter.penalties: Penalties
chapter.many-features: Many features
chapter.reading-a-fit: Reading a fit

needsScripts: This page needs JavaScript.
activity: Activity
teach: Teach
teach.title: Build an activity
teach.about: >-
  Chain figures into lecture slides, practice, or homework for marks. Nothing is uploaded: drafts are
  kept in this browser.
mark.title: Mark an assignment
mark.about: >-
  Every mark is worked out here, from your private file and each student's own sample. Nothing is
  uploaded.
exercises: Code it
lab: Lab
lab.title: The lab
lab.about: Fit any of the courses' models to your own data. It never leaves this browser.
search: Search
search.title: Search the courses
search.about: In English or Chinese. It works offline.

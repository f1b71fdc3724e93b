heading: Write it yourself
all: All exercises, and the numpy notebooks
conventions: Return a new value and leave the arguments as they were. Positions count from 0.
codeOf: Your JavaScript for {name}
check: Check
checking: Checking…
startOver: Start over
hint: Hint {n}
solution: A worked solution
helpers: What you may call
aboutHelpers: A vector is a list of numbers and a matrix is a list of rows. Ctrl+Enter checks.
helper.dot: the inner product
helper.add: entry by entry
helper.scale: the number c times the vector a
helper.sum: of the entries, and the position of the first largest
helper.zeros: n zeros, and 0 to n − 1
helper.matVec: matrix products, and the transpose
helper.solve: the x with Ax = b
helper.print: shows values under the result
aboutEarlier: >-
  Functions from earlier exercises. Each is your own once it has passed, and the worked solution
  until then.
unloaded: The exercise did not load. Copy your code somewhere safe, then press Check to try again.
needsEngine: This exercise needs the engine, which could not start here.

passed: It agrees with the engine on all {count} inputs.
notYet: Not yet.
failedOn: "It is right on {passed} of {count} inputs. The smallest that fails:"
stoppedOn: "It did not finish on this input:"
returned: you returned
expected: the engine
altered: Your function changed its argument {name}.
likely: "Likely slip:"
printed: "Printed:"
flooded: Only the first {n} lines are shown.
solvedBefore: You have solved this one. Press Check to run the code in the figure.
edited: You have edited the code since this check.
inFigure: "In the figure:"
leaveFigure: Take it out of the figure
gap.idle: There is nothing to draw with the figure's present settings.
gap.notFinite: Some results overflowed or were not numbers, and are left out.

problem.at: "Line {line}: {text}"
problem.endless: Stopped, because the code ran too long. Does every loop end?
problem.forbidden: This page's host does not let it run code.
problem.missing: The code defines no function called {name}.
problem.unusable: What {name} returns here cannot be drawn.

slip.nothing: the function returns nothing. End it with return and the answer.
slip.shape: the answer has the wrong form. Compare its length and kind with the engine's.
slip.notFinite: >-
  the answer is not a finite number. Look for a division by 0, an index past the end of a list, or
  arithmetic on a whole list.
slip.sign: the sign is reversed. Check the order of each subtraction.
slip.mean: the factor 1/n is missing. This is a sum over the examples, and should be their mean.
slip.intercept: the intercept is forgotten.
slip.overflow: an exponential overflows. Rearrange the formula so that no exponent is large and positive.
slip.inPlace: the update is made in place. Copy the list first, or build a new one.

list.title: Write it yourself
list.about: >-
  Each exercise is one function, checked against the engine and then run in its page's figure.
  Together they make a small library of your own. Your work stays in this browser.
list.progress: "{solved} of {count} solved"
list.solved: solved
list.begun: begun
list.new: not begun
list.export: Download my library
list.asText: My library as text
list.notebook: The same in numpy, as a Jupyter notebook
export.about: My linlab library. It is a JavaScript module that needs nothing else.
export.standIn: the worked solution, which a later function calls
export.draft: a draft that has not passed
export.helpers: The helpers.

notebook.about: >-
  Run the setup cell first. Then, for each exercise, write the function, run its check against
  values from linlab's engine, and plot it on the page's data. A function may call earlier ones.
  You need only numpy and matplotlib.
notebook.given: These functions come from an earlier course.
notebook.page: "The lesson:"

/** The kinds of model that take a column of weights. */
export const WEIGHTED = ["ols", "ridge", "lad", "huber", "student-t", "glm", "softmax"];

/** The kinds whose target is always a class. */
export const CLASSIFIERS = [
  "softmax",
  "svm",
  "perceptron",
  "one-vs-rest",
  "one-vs-one",
  "gda",
  "naive-bayes",
];

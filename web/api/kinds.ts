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

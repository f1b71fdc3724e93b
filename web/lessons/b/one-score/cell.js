const data = engine.sample("four");
const line = [0, 0.4, 0.4]; // The engine lists the bias first: (b, w1, w2).

// One score and one decision...
const classifier = {
  features: data.features,
  rule: { kind: "sign", coefficients: line },
};
const { scores, values } = engine.predict(classifier, data.columns);
print("scores", scores, "| decisions", values, "| labels", data.columns.y);

// ...and four opinions of them. Softmax takes a vector for each class; the first is 0 here.
for (const loss of ["logistic", "softmax", "perceptron", "hinge"]) {
  const coefficients = loss === "softmax" ? [0, 0, 0, ...line] : line;
  print(loss, engine.evaluate({ ...data, loss }, coefficients).value);
}

const data = engine.sample("blobs", { seed: 1 });
const fresh = engine.sample("blobs", { seed: 2, n: 2000 });

const models = [
  { kind: "glm", family: "binomial", lambda: 1 },
  { kind: "softmax", lambda: 2 },
  { kind: "perceptron", variant: "averaged", order: "shuffled", epochs: 100 },
  { kind: "svm", C: 1 },
];

for (const model of models) {
  const fit = engine.fit({ ...data, model });
  // Logistic regression predicts a probability, which rounds to a class.
  const classes = engine.predict(fit, fresh.columns).values.map(Math.round);
  const { accuracy } = engine.compare(classes, fresh.columns.y);
  print(model.kind, "| (b, w1, w2)", fit.coefficients, "| test", accuracy);
}

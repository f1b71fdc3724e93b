const data = engine.sample("thin", { seed: 10 });

// The distance from a line (b, w1, w2) to the nearest point.
function gamma(line) {
  const { scores } = engine.evaluate({ ...data, loss: "hinge" }, line);
  const margins = scores.map((score, i) => data.columns.s[i] * score);
  return Math.min(...margins) / Math.hypot(line[1], line[2]);
}

const svm = engine.fit({ ...data, model: { kind: "svm", margin: "hard" } });
print("SVM:", gamma(svm.coefficients), "and 1/|w|:", svm.margin);

// Each order of the examples gives the perceptron another line. None is wider.
for (const seed of [1, 2, 3, 4, 5]) {
  const model = { kind: "perceptron", order: "shuffled", seed, epochs: 500 };
  print("perceptron:", gamma(engine.fit({ ...data, model }).coefficients));
}

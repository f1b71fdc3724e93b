const model = { kind: "glm", family: "binomial" };
const fit = engine.fit({ ...engine.sample("blobs"), model });
const { columns } = engine.sample("blobs", { draw: 1, n: 2000 });
const { scores } = engine.predict(fit, columns);

// The same scores and the same threshold, in three populations.
for (const prevalence of [0.5, 0.1, 0.01]) {
  const { recall, precision } = engine.confusion(columns.y, scores, 0, { prevalence });
  print("prevalence", prevalence, "recall", recall, "precision", precision);
}

const roc = engine.roc(columns.y, scores);
print("AUC:", roc.auc);
plot({ x: roc.falsePositiveRates, y: roc.truePositiveRates, line: true });

// 50 points around y = 2 + 3x, and 5 more that lie 10 too low.
const data = engine.sample("line", { seed: 1, extra: 5 });
const models = [
  { kind: "ols" },
  { kind: "lad" },
  { kind: "huber", delta: 1.345, scale: 0.5 },
  { kind: "student-t", df: 4, scale: 0.5 },
];

const x = [0, 1];
const lines = models.map((model) => {
  const fit = engine.fit({ ...data, model });
  print(model.kind, "intercept and slope:", fit.coefficients);
  return { x, y: engine.predict(fit, { x }).values, line: true, label: model.kind };
});
plot({ x: data.columns.x, y: data.columns.y }, ...lines);

const data = engine.sample("sine");
const request = { ...data, model: { kind: "ols" } };
const degrees = [1, 2, 3, 4, 5, 6, 7, 8, 9];

// Try folds: 2 or folds: "loo", or add seed: 2 for another split.
const search = { ...request, grid: { degree: degrees }, folds: 5 };
const { candidates, best, withinOneError } = engine.crossValidate(search);
const scores = candidates.map((candidate) => candidate.loss);
plot({ x: degrees, y: scores, line: true });

print("best degree, and its score:", [degrees[best], scores[best]]);
print("simplest within one standard error:", degrees[withinOneError]);

// The chosen model is fitted to all the rows, and tried on new ones.
const fit = engine.fit({ ...data, model: { kind: "ols", degree: degrees[best] } });
const test = engine.sample("sine", { n: 2000, draw: 1 }).columns;
print(
  "test error:",
  engine.compare(engine.predict(fit, test).values, test.y).meanSquaredError,
);

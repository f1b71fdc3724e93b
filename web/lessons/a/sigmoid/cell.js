const data = engine.sample("tumour", { seed: 4 });
const fit = engine.fit({ ...data, model: { kind: "glm", family: "binomial" } });
print("e to the fitted weight:", Math.exp(fit.coefficients[1]));

// Each unit of size adds a different probability, but has the same odds ratio.
const odds = (p) => p / (1 - p);
for (const size of [1, 2, 3, 4]) {
  const [p, next] = engine.predict(fit, { x: [size, size + 1] }).values;
  print("from", size, "p gains", next - p, "odds ratio", odds(next) / odds(p));
}

const x = Array.from({ length: 61 }, (_, i) => i / 10);
const curve = { x, y: engine.predict(fit, { x }).values, line: true };
plot({ ...data.columns, labels: data.columns.y }, curve);

const x = [0, 1, 2];
const y = [1, 2, 2];
const data = { columns: { x, y }, target: "y", features: ["x"] };

const fit = engine.fit({ ...data, model: { kind: "ols", solver: "qr" } });
const shadow = engine.predict(fit, { x }).values;
const r = y.map((value, i) => value - shadow[i]);
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
print("residual:", r);
print("against each column:", dot([1, 1, 1], r), dot(x, r));

// Far from zero, x is almost parallel to the column of ones. The slope is still 0.5.
const far = { ...data, columns: { x: x.map((value) => value + 12345678.9), y } };
for (const solver of ["normal", "qr", "svd"]) {
  const model = { kind: "ols", solver, cutoff: solver === "svd" ? 1e-16 : null };
  const { coefficients } = engine.fit({ ...far, model });
  print(solver, "slope:", coefficients[1]);
}

const { columns, target } = engine.sample("house", { seed: 5 });
const metres = columns.area.map((feet) => feet * 0.09290304);
const features = ["area", "metres", "bedrooms"];
const twins = engine.standardize({ columns: { ...columns, metres }, target, features });

const single = { ...twins, features: ["area", "bedrooms"] };
const alone = engine.fit({ ...single, model: { kind: "ols" } });
print("weight of area with no twin:", alone.coefficients[1]);

for (const solver of ["normal", "qr", "svd"]) {
  const fit = engine.fit({ ...twins, model: { kind: "ols", solver } });
  const [, first, second] = fit.coefficients;
  print(solver, [first, second], "sum:", first + second);
}

const { hessian } = engine.evaluate({ ...twins, loss: "squared" });
const { values, conditionNumber } = engine.spectrum(hessian);
print("eigenvalues:", values, "condition number:", conditionNumber);

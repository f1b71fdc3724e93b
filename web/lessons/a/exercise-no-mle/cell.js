const problem = { ...engine.sample("four"), loss: "logistic" };

// The engine lists the intercept first, so the ray is c * (0, 1, 2).
for (const c of [1, 2, 4, 8, 16]) {
  print("c =", c, "J =", engine.evaluate(problem, [0, c, 2 * c]).value);
}
print("no penalty:", engine.optimum(problem).status);

for (const lambda of [0.1, 0.001, 0.00001]) {
  const { coefficients } = engine.optimum({ ...problem, lambda });
  print("lambda =", lambda, coefficients, "length", Math.hypot(...coefficients));
}

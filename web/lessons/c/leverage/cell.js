// Anscombe's four sets: one line, and four different stories.
for (const extra of [0, 1, 2, 3]) {
  const data = engine.sample("anscombe", { extra });
  const fit = engine.fit({ ...data, model: { kind: "ols" } });
  const { leverage, residuals, cooksDistance } = engine.influence(fit, data.columns);

  print(`set ${extra + 1}: line`, fit.coefficients, "R²", fit.rSquared);
  print("  greatest leverage:", Math.max(...leverage));
  print("  Cook's distances:", cooksDistance); // null where the leverage is 1
  plot({ x: data.columns.x, y: residuals, label: `residuals of set ${extra + 1}` });
}

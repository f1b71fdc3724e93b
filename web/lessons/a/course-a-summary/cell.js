const cases = [
  ["line", "gaussian", "identity"],
  ["tumour", "binomial", "logit"],
  ["visits", "poisson", "log"],
  ["waits", "gamma", "log"], // The one link here that is not canonical.
];
for (const [recipe, family, link] of cases) {
  const data = engine.sample(recipe);
  const problem = { ...data, loss: "glm", family, link };
  const { coefficients } = engine.minimize(problem, { method: "newton" });

  // Is the slope of each example's loss its prediction minus its target?
  const { scores, slopes } = engine.evaluate(problem, coefficients);
  const { means } = engine.respond(link, scores);
  const errors = means.map((h, i) => h - data.columns[data.target][i]);
  const { largestError } = engine.compare(slopes, errors);
  print(family, coefficients, "largest gap:", largestError);
}

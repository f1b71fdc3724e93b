// One idea from each of three books, in one fit.
const visits = engine.sample("visits");
const problem = { ...visits, loss: "glm", family: "poisson" };

// Boyd and Vandenberghe: backtracking shortens only the first steps.
const { trace } = engine.minimize(problem, { method: "newton", lineSearch: true });
print(
  "step sizes:",
  trace.slice(1).map((step) => step.stepSize),
);

// McCullagh and Nelder: deviance is the GLM's sum of squares.
const fit = engine.fit({ ...visits, model: { kind: "glm", family: "poisson" } });
print("deviance:", fit.deviance, "without features:", fit.nullDeviance);

// Hastie, Tibshirani and Friedman: an estimate needs its standard error.
print("estimates:", fit.coefficients, "standard errors:", fit.standardErrors);

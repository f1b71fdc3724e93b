const columns = { x: [0, 1, 2], y: [1, 2, 2] };
const data = { columns, target: "y", features: ["x"] };

const fit = engine.fit({ ...data, model: { kind: "ols" } });
print("intercept and slope:", fit.coefficients);

// J at the best line, and at a line of your own.
const problem = { ...data, loss: "squared" };
print("least J:", engine.evaluate(problem, fit.coefficients).value);
print("J at (1, 0.5):", engine.evaluate(problem, [1, 0.5]).value);

const fitted = engine.predict(fit, columns).values;
plot(columns, { x: columns.x, y: fitted, line: true });

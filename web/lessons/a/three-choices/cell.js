const trio = engine.sample("trio");
const problem = { ...trio, loss: "squared" };

// Swap the optimizer: the answer stays.
const qr = engine.fit({ ...trio, model: { kind: "ols", solver: "qr" } });
const descent = engine.minimize(problem, { method: "gd", stepSize: 0.2 });
print("QR:", qr.coefficients);
print("gradient descent:", descent.coefficients, "in", descent.iterations, "steps");

// Swap the loss, or the model: the answer moves.
print("absolute loss:", engine.optimum({ ...problem, loss: "absolute" }).coefficients);
const powers = engine.expand(trio, { kind: "polynomial", degree: 2 });
print("parabola:", engine.optimum({ ...powers, loss: "squared" }).coefficients);

const data = engine.sample("sine", { n: 50 });
const model = { kind: "kernel-ridge", kernel: "rbf", gamma: 10, lambda: 0.1 };
const fit = engine.fit({ ...data, model });
const f = (x) => engine.predict(fit, { x }).values;

const test = engine.sample("sine", { n: 1000, draw: 1 }).columns;
print("test error:", engine.compare(f(test.x), test.y).meanSquaredError);

// Each weight is that point's residual over lambda.
const { x, y } = data.columns;
const pulls = f(x).map((fitted, i) => (y[i] - fitted) / model.lambda);
print("weights:", fit.dualWeights.slice(0, 3));
print("residuals / λ:", pulls.slice(0, 3));

const grid = Array.from({ length: 101 }, (_, i) => i / 50 - 0.5);
plot({ x, y }, { x: grid, y: f(grid), line: true });

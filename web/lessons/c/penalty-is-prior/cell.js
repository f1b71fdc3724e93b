// The intercept is a column like any other here, so ridge penalizes it too.
const columns = { one: [1, 1, 1], x: [0, 1, 2], y: [1, 2, 2] };
const data = { columns, target: "y", features: ["one", "x"] };
const [noise, priorDeviation] = [1, 1];

const at = { one: [1, 1], x: [-1, 3] };
const request = { ...data, intercept: false, noise, priorDeviation };
const belief = engine.posterior({ ...request, draws: 10, at });
print("posterior mean:", belief.mean, "covariance:", belief.covariance);
print("variance of a new y at x = 3:", belief.predictiveVariances[1]);

const lambda = (noise / priorDeviation) ** 2;
const model = { kind: "ridge", lambda, intercept: false };
print("ridge:", engine.fit({ ...data, model }).coefficients);

const heights = belief.draws.map(([a, b]) => at.x.map((x) => a + b * x));
plot(columns, ...heights.map((y) => ({ x: at.x, y, line: true })));

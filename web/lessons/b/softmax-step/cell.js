// The four points, and (0, 2) as a third class. The engine counts classes from 0.
const columns = { x1: [1, 2, -1, 0, 0], x2: [1, 1, -1, -1, 2], y: [1, 1, 0, 0, 2] };
columns.counted = [0, 0, 0, 0, 1]; // Only the new point takes part in this update.
const data = { columns, features: ["x1", "x2"], target: "y", weights: "counted" };

const problem = { ...data, loss: "softmax", combine: "sum" };
const run = engine.minimize(problem, { method: "gd", stepSize: 1, maxIterations: 1 });
const coefficients = [0, 3, 6].map((from) => run.coefficients.slice(from, from + 3));
print("(b, w1, w2) of each class:", coefficients);
print("loss before and after:", run.trace[0].value, run.value);

const rule = { kind: "scores", scheme: "softmax", coefficients };
const scores = engine.predict({ features: data.features, rule }, columns).scores[4];
const lowered = scores.map((score) => score - 3);
print("scores:", scores, "probabilities:", engine.softmax(scores).probabilities);
print("with 3 subtracted:", engine.softmax(lowered).probabilities);

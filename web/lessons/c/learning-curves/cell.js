const data = engine.sample("ten");
const features = data.features.slice(0, 10); // try 5
const request = { ...data, features, model: { kind: "ols", intercept: false } };
const redrawing = { resample: "recipe", recipe: "ten", draws: 100 };

// Test rows without noise give a steadier score. The noise would add 1.
const test = engine.sample("ten", { n: 2000, noise: 0 }).columns;

const x = [15, 20, 30, 50, 100, 200];
const runs = x.map((n) => engine.refit({ ...request, ...redrawing, n, test }));
const training = runs.map((run) => engine.summarize(run.trainingErrors).mean);
const testing = runs.map((run) => 1 + engine.summarize(run.testErrors).mean);
print("training:", training);
print("test:", testing);
plot({ x, y: training, line: true }, { x, y: testing, line: true });

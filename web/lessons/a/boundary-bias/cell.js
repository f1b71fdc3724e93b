const data = engine.sample("sine", { seed: 9 });
const { x, y } = data.columns;
const [query, tau] = [0, 0.1]; // The truth at 0 is 0.

const average = engine.fit({ ...data, model: { kind: "nadaraya-watson", tau } });
const line = engine.fit({ ...data, model: { kind: "lwr", tau } });
print("average:", engine.localFit(average, [query]).value);
print("local line:", engine.localFit(line, [query]).value);

// The average again, as attention: a softmax of dot products, applied to the values.
const scores = x.map((xi) => (query * xi - (xi * xi) / 2) / tau ** 2);
const weights = engine.softmax(scores).probabilities;
print("attention:", engine.summarize(weights.map((w, i) => w * y[i])).sum);
plot({ x, y: weights });

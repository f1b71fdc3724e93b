const train = engine.sample("sine", { seed: 5, n: 15 });
const test = engine.sample("sine", { seed: 1000005, n: 1000 });

// Then try { kind: "ridge", lambda: 1e-4 }.
const model = { kind: "ols", solver: "svd", cutoff: 1e-15 };
const degrees = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const fitOf = (degree) => engine.fit({ ...train, model: { ...model, degree } });
print("weights at degree 3:", fitOf(3).coefficients);
print("weights at degree 12:", fitOf(12).coefficients);

function errors({ columns }, label) {
  const predictions = degrees.map((k) => engine.predict(fitOf(k), columns).values);
  const y = predictions.map((p) => engine.compare(p, columns.y).meanSquaredError);
  return { x: degrees, y, label, line: true, logY: true };
}
plot(errors(train, "training"), errors(test, "test"));

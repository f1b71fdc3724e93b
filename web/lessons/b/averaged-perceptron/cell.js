const data = engine.sample("blobs", { seed: 1 });
const { features, columns } = engine.sample("blobs", { seed: 1e6 + 1, n: 2000 });
function accuracy(rule) {
  const { values } = engine.predict({ features, rule }, columns);
  return engine.compare(values, columns.y).accuracy;
}

const run = { epochs: 20, order: "shuffled", seed: 1, trace: { every: 40 } };
const model = { kind: "perceptron", variant: "voted", ...run };
const { rule, trace } = engine.fit({ ...data, model });
print(rule.counts.length, "voters, with test accuracy", accuracy(rule));

function curve(label) {
  const y = trace.map((at) => accuracy({ kind: "sign", coefficients: at[label] }));
  return { x: trace.map((at) => at.step / 200), y, line: true, label };
}
plot(curve("average"), curve("weights"));

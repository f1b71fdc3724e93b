// Hunt through 200 samples for a run that comes close to the mistake bound.
const bounds = [];
const updates = [];
for (let seed = 1; seed <= 200; seed++) {
  const data = engine.sample("thin", { seed });
  const model = { kind: "perceptron", order: "shuffled", seed, epochs: 1000 };
  bounds.push(engine.mistakeBound(data).bound);
  updates.push(engine.fit({ ...data, model }).mistakes);
}
const shares = updates.map((count, i) => count / bounds[i]);
print("the closest run used this share of its bound:", Math.max(...shares));

const sorted = bounds.toSorted((a, b) => a - b);
const ceiling = { x: sorted, y: sorted, line: true, label: "bound" };
plot({ x: bounds, y: updates, logY: true, label: "updates" }, ceiling);

const data = engine.sample("triad");
const square = { x: [-4, 4], y: [-4, 4], size: 200 };

// The grid holds -1 wherever a rule gives no class.
function undecided(fit, change) {
  const { values } = engine.grid({ ...fit, rule: { ...fit.rule, ...change } }, square);
  return values.filter((value) => value < 0).length / values.length;
}

const rest = engine.fit({ ...data, model: { kind: "one-vs-rest" } });
const pairs = engine.fit({ ...data, model: { kind: "one-vs-one" } });
print("one-vs-rest leaves undecided:", undecided(rest, { breakTies: false }));
print("one-vs-one:", undecided(pairs, { breakTies: false }));
print("argmax of the one-vs-rest scores:", undecided(rest, { scheme: "argmax" }));

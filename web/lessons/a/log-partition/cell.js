const eta = 1.2;
const a = (at) => engine.cumulants("poisson", at).logPartition;

// The slope and the curvature of a, from three of its values.
const h = 1e-4;
print("slope:", (a(eta + h) - a(eta - h)) / (2 * h));
print("curvature:", (a(eta + h) - 2 * a(eta) + a(eta - h)) / h ** 2);

// The mean and the variance, from random draws.
const poisson = { kind: "poisson", mean: Math.exp(eta) };
const draws = engine.draw(poisson, { n: 200000, seed: 1 });
const { mean, variance } = engine.summarize(draws);
print("mean:", mean, "variance:", variance);

// The mean loss of these draws is least at the eta that made them.
const etas = Array.from({ length: 51 }, (_, i) => i / 20);
const losses = etas.map((at) => a(at) - mean * at);
plot({ x: etas, y: losses, line: true, label: "a(η) − ȳη" });

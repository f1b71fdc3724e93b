const eta = 1.2;
const y = Array.from({ length: 21 }, (_, count) => count);

// Tilt the base 1/y! and add up what comes out. The log of the total is a(eta).
const { tilted, densities } = engine.tilt("poisson", eta, y);
print("log of the tilted mass:", Math.log(engine.summarize(tilted).sum));
print("a(eta):", engine.cumulants("poisson", eta).logPartition);
print("mass after dividing:", engine.summarize(densities).sum);

// The result is the Poisson distribution with mean e^eta.
const poisson = engine.density({ kind: "poisson", mean: Math.exp(eta) }, y).densities;
plot({ x: y, y: densities, label: "tilted base" }, { x: y, y: poisson, line: true });

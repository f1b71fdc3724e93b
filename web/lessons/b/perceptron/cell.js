const data = engine.sample("thin", { seed: 7 });
const { radius, margin, bound } = engine.mistakeBound(data);
print("R", radius, "| γ", margin, "| at most", bound, "updates");

// The same 40 points in ten orders. The engine lists the bias first: (b, w1, w2).
for (let seed = 1; seed <= 10; seed++) {
  const order = engine.shuffle(40, seed);
  const fit = engine.fit({
    ...data,
    model: { kind: "perceptron", order, epochs: 1000 },
  });
  print(fit.mistakes, "updates, ending at", fit.coefficients);
}

print("scores 0.01 and 2 give", engine.respond("logit", [0.01, 2]).means);

const data = engine.sample("blobs", { seed: 1 });
const problem = { ...data, loss: "logistic" };
const best = engine.minimize(problem, { method: "gd", stepSize: 1 }).coefficients;
print("(b, w1, w2):", best);

// Scaling the weights changes the loss, but no point changes sides.
for (const factor of [0.25, 1, 4]) {
  const scaled = best.map((weight) => factor * weight);
  const { scores, value } = engine.evaluate(problem, scaled);
  const positives = scores.filter((score) => score > 0).length;
  print(`× ${factor}: ${positives} points called positive, mean loss`, value);
}

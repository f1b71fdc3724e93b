const data = engine.sample("blobs", { seed: 4, n: 30 });
const theta = [0, 0.8, 0.6];
const x = Array.from({ length: 91 }, (_, i) => -1.5 + i / 20);

const curves = [];
for (const loss of ["zero-one", "hinge", "logistic-base-2", "squared-margin"]) {
  // For a positive example, the margin is the score.
  print(loss, "at t = -1, 0, 3:", engine.loss({ loss }, [-1, 0, 3]).losses);
  // Whatever theta is, no mean falls below the first, which is the error rate.
  print("  mean over the data:", engine.evaluate({ ...data, loss }, theta).value);
  curves.push({ x, y: engine.loss({ loss }, x).losses, line: true, label: loss });
}
plot(...curves);

const training = engine.sample("blobs", { seed: 4 });
const heldOut = engine.sample("blobs", { seed: 2e6 + 4, n: 1000 });
const test = engine.sample("blobs", { seed: 1e6 + 4, n: 2000 });

const svm = engine.fit({ ...training, model: { kind: "svm", C: 1 } });
const scoresOf = ({ columns }) => engine.predict(svm, columns).scores;

function diagram(label, [B, A]) {
  const logOdds = scoresOf(test).map((f) => A * f + B);
  const { means } = engine.respond("logit", logOdds);
  const { bins, calibrationError } = engine.reliability(means, test.columns.y);
  print(label, "| A", A, "| B", B, "| calibration error", calibrationError);
  const filled = bins.filter((bin) => bin.size > 0);
  const x = filled.map((bin) => bin.meanKey);
  return { x, y: filled.map((bin) => bin.mean), line: true, label };
}
const platt = engine.platt(scoresOf(heldOut), heldOut.columns.y);
plot(diagram("guess", [0, 5]), diagram("Platt", platt.coefficients));

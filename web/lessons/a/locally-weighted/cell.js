const train = engine.sample("sine", { seed: 4 });
const test = engine.sample("sine", { seed: 1000004, n: 1000 }).columns;
const x = Array.from({ length: 201 }, (_, i) => i / 200);

const curves = [0.005, 0.06, 10].map((tau) => {
  const fit = engine.fit({ ...train, model: { kind: "lwr", tau } });
  const { meanSquaredError } = engine.compare(engine.predict(fit, test).values, test.y);
  const { effectiveSize } = engine.localFit(fit, [0.5]);
  print({ tau, testError: meanSquaredError, effectiveSize });
  return { x, y: engine.predict(fit, { x }).values, line: true, label: `tau = ${tau}` };
});
plot(train.columns, curves[1], curves[2]); // Add curves[0] to see the narrow bell.

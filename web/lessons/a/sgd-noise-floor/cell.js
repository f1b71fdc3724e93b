const houses = engine.standardize(engine.sample("house", { seed: 1 }));
const problem = { ...houses, loss: "squared" };
const least = engine.optimum(problem).value;

const schedules = {
  large: { stepSize: 0.05 },
  small: { stepSize: 0.002 },
  decayed: { stepSize: 0.05, decayTime: 200, decayPower: 1 },
};
const sgd = { method: "sgd", order: "replacement", seed: 1, batchSize: 1 };
const epochs = { maxIterations: 100 * 200, trace: { every: 200 } };
const curves = Object.entries(schedules).map(([label, schedule]) => {
  const { trace } = engine.minimize(problem, { ...sgd, ...epochs, ...schedule });
  const y = trace.map(({ value }) => value - least);
  print(label, { firstEpoch: y[1], floor: engine.summarize(y.slice(-50)).mean });
  return { x: y.map((_, epoch) => epoch), y, line: true, logY: true, label };
});
plot(...curves);

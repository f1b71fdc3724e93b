const raw = engine.sample("house", { seed: 1 });
const area = raw.columns.area.map((squareFeet) => squareFeet / 1000);
const thousands = { ...raw, columns: { ...raw.columns, area } };
const standardized = engine.standardize(raw);

for (const [name, data] of Object.entries({ raw, thousands, standardized })) {
  const problem = { ...data, loss: "squared" };
  const { values, conditionNumber } = engine.spectrum(engine.evaluate(problem).hessian);
  // The closed form counts the steps without taking them.
  const { stepsNeeded } = engine.forecast(problem, {
    stepSize: 1 / values.at(-1),
    ratio: 1e-10,
  });
  const least = engine.optimum(problem).value;
  print(name, { conditionNumber, stepsNeeded, least });
}

// One sample of 40 rows. Change the seed: the peak stays, and its height varies.
const data = { ...engine.sample("hundred", { seed: 1 }), intercept: false };
const test = engine.sample("hundred", { seed: 1, draw: 99, n: 1000 }).columns;

const counts = [5, 10, 20, 30, 35, 38, 40, 42, 45, 50, 60, 80, 100];
const fits = counts.map((p) => {
  const features = data.features.slice(0, p);
  // With no penalty, the fit is the least-squares fit of least norm.
  return engine.shrinkage({ ...data, features, penalties: [0, 60], test });
});

const smallest = fits.map((fit) => fit.singularValues.at(-1));
print("smallest singular values:", smallest);
const errors = (k) => fits.map(({ ridge }) => ridge[k].testError);
plot(
  { x: counts, y: errors(0), line: true, logY: true, label: "λ = 0" },
  { x: counts, y: errors(1), line: true, logY: true, label: "λ = 60" },
);

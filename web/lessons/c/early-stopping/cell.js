const data = { ...engine.sample("dense"), intercept: false };
const test = engine.sample("dense", { draw: 1, n: 2000 }).columns;

// Pair step t of gradient descent with the ridge penalty n / (αt).
const { stepSize } = engine.shrinkage(data);
const steps = Array.from({ length: 60 }, (_, k) => k + 1);
const penalties = steps.map((t) => 40 / (stepSize * t));
const fits = engine.shrinkage({ ...data, steps, penalties, test });

const descent = fits.descent.map((fit) => fit.testError);
const ridge = fits.ridge.map((fit) => fit.testError);
print("best stop:", Math.min(...descent), "best ridge:", Math.min(...ridge));
plot(
  { x: steps, y: descent, line: true, label: "descent" },
  { x: steps, y: ridge, line: true, label: "ridge" },
);

// The same 200 houses, priced 2,000 times with fresh noise.
const houses = engine.sample("house", { seed: 3 });
const options = { truth: houses.truth, noise: 40, draws: 2000, seed: 3 };
const { estimates, coverage, covariance } = engine.redraw(houses, options);

const area = estimates.map((theta) => theta[1]);
const bedrooms = estimates.map((theta) => theta[2]);
const { mean, deviation, min } = engine.summarize(bedrooms);

print("bedroom weight: true", houses.truth[2], "mean", mean, "lowest", min);
print("its spread:", deviation, "by the formula:", Math.sqrt(covariance[2][2]));
print("share of 95% intervals that hold the truth:", coverage);
plot({ x: area, y: bedrooms });

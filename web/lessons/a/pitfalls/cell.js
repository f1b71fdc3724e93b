const houses = engine.sample("house", { seed: 2 });
const scaled = engine.standardize(houses);
const model = { kind: "ols" };

const standardized = engine.fit({ ...scaled, model }).coefficients;
print("on standardized features:", standardized);

// Divide each slope by its feature's deviation, then repair the intercept.
const { means, scales } = scaled.scaling;
const slopes = scales.map((scale, j) => standardized[j + 1] / scale);
const shift = slopes.reduce((sum, slope, j) => sum + slope * means[j], 0);
print("converted by hand:", [standardized[0] - shift, ...slopes]);
print("fitted on raw features:", engine.fit({ ...houses, model }).coefficients);

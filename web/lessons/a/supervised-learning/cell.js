// Regression: the score is the answer.
const houses = { ...engine.sample("house", { seed: 1 }), features: ["area"] };
const line = engine.fit({ ...houses, model: { kind: "ols" } });
print("intercept and slope:", line.coefficients, "R²:", line.rSquared);
print("price of 2600 sq ft:", engine.predict(line, { area: [2600] }).values);

// Classification: the sigmoid turns the score into a probability.
const tumours = engine.sample("tumour", { seed: 1 });
const curve = engine.fit({ ...tumours, model: { kind: "glm", family: "binomial" } });
print("chance that size 3 is malignant:", engine.predict(curve, { x: [3] }).values);

const area = [800, 4000];
const fitted = { x: area, y: engine.predict(line, { area }).values, line: true };
plot({ x: houses.columns.area, y: houses.columns.price }, fitted);

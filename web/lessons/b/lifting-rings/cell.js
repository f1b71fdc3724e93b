const data = engine.sample("diamonds");
const model = { kind: "svm", margin: "hard" };
print("as they are:", engine.fit({ ...data, model }).status);

// The features become phi1 = x1^2 and phi2 = x2^2. The model stays the same.
const lifted = engine.expand(data, { kind: "squares" });
print("phi1:", lifted.columns.phi1);
print("phi2:", lifted.columns.phi2);

const fit = engine.fit({ ...lifted, model });
const [b, w1, w2] = fit.coefficients;
print("squared:", fit.status, "| (w1, w2, b)", [w1, w2, b], "| margin", fit.margin);
print("radius of the circle:", Math.sqrt(-b / w1));

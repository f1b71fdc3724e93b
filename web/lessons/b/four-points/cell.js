const data = engine.sample("four");

// The engine lists the bias first: (b, w1, w2).
const model = { kind: "perceptron", order: "listed" };
print("perceptron:", engine.fit({ ...data, model }).coefficients);

const oneStep = { method: "gd", maxIterations: 1 };
const logistic = { ...data, loss: "logistic" };
print("logistic:", engine.minimize(logistic, { ...oneStep, stepSize: 1 }).coefficients);

const penalty = { lambda: 1, penalizeIntercept: false };
const svm = { ...data, loss: "hinge", combine: "sum", ...penalty };
print("SVM:", engine.minimize(svm, { ...oneStep, stepSize: 0.1 }).coefficients);

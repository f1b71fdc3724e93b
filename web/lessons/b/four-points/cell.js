const columns = { x1: [1, 2, -1, 0], x2: [1, 1, -1, -1], s: [1, 1, -1, -1] };
const data = { columns, target: "s", features: ["x1", "x2"] };

// The engine lists the bias first: (b, w1, w2).
const model = { kind: "perceptron", order: "listed" };
print("perceptron:", engine.fit({ ...data, model }).coefficients);

const oneStep = (problem, stepSize) =>
  engine.minimize(
    { ...data, ...problem },
    { method: "gd", stepSize, maxIterations: 1 },
  );

const logistic = oneStep({ loss: "logistic" }, 1);
print("logistic:", logistic.coefficients, "loss", logistic.value);

const svm = oneStep(
  { loss: "hinge", combine: "sum", lambda: 1, penalizeIntercept: false },
  0.1,
);
print("SVM:", svm.coefficients, "objective", svm.value);

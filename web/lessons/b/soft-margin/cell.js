const data = engine.sample("blobs", { seed: 1 });

for (const C of [0.001, 0.01, 0.1, 1, 10]) {
  const { slacks, margin, support } = engine.fit({
    ...data,
    model: { kind: "svm", C },
  });
  const { sum } = engine.summarize(slacks);
  print("C", C, "| 1/|w|", margin, "| slack", sum, "| support", support.length);
}

// With C = 1, the SVM's objective is the summed hinge loss plus |w|^2 / 2.
const fit = engine.fit({ ...data, model: { kind: "svm", C: 1 } });
const penalty = { lambda: 1, penalizeIntercept: false };
const hinge = { ...data, loss: "hinge", combine: "sum", ...penalty };
print(fit.objective, engine.evaluate(hinge, fit.coefficients).value);

for (const extra of [0, 15]) {
  const data = engine.sample("tumour", { seed: 1, extra });
  const line = engine.fit({ ...data, model: { kind: "ols" } });
  const logistic = engine.fit({ ...data, model: { kind: "glm", family: "binomial" } });

  // The line predicts 0.5 where its score is 0.5; the logistic model, where its score is 0.
  const cut = ({ coefficients: [intercept, slope] }, score) =>
    (score - intercept) / slope;
  print(
    extra,
    "far cases: least-squares cut",
    cut(line, 0.5),
    "logistic cut",
    cut(logistic, 0),
  );

  const { x, y } = data.columns;
  plot({ x, y, labels: y }, { x, y: engine.predict(line, { x }).values, line: true });
}

const losses = {
  "cross-entropy": { loss: "logistic" },
  "squared error": { loss: "glm", family: "gaussian", link: "logit" },
};

// One example with y = 1 and no features: the only coefficient is the logit.
const example = { columns: { y: [1] }, features: [], target: "y" };
const options = { method: "gd", start: [-5], stepSize: 1, maxIterations: 500 };

const curves = Object.entries(losses).map(([label, loss]) => {
  print(label, "slopes at -10, -5, 0:", engine.loss(loss, [-10, -5, 0], 1).slopes);
  const { trace } = engine.minimize({ ...example, ...loss }, options);
  const logits = trace.map(({ coefficients }) => coefficients[0]);
  const y = engine.respond("logit", logits).means;
  return { x: trace.map(({ step }) => step), y, line: true, label };
});
plot(...curves);

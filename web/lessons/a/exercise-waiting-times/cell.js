const data = engine.sample("waits", { seed: 2 });
// An exponential wait is a gamma of shape 1.
const problem = { ...data, loss: "glm", family: "gamma", link: "log" };

const curves = ["newton", "fisher"].map((method) => {
  const { coefficients, trace } = engine.minimize(problem, {
    method,
    tolerance: 1e-10,
  });
  print(method, "reaches", coefficients, "in", trace.length - 1, "steps");
  const x = trace.map(({ step }) => step);
  const y = trace.map(({ gradientNorm }) => gradientNorm);
  return { x, y, line: true, logY: true, label: method };
});
print("true weights:", data.truth);
plot(...curves);

const problem = { ...engine.sample("blobs", { seed: 1 }), loss: "logistic" };
const until = { tolerance: 1e-10, maxIterations: 1000 };

const newton = engine.minimize(problem, { method: "newton", ...until });
for (const { step, gradientNorm } of newton.trace) {
  print("step", step, "correct digits:", -Math.log10(gradientNorm));
}

// The Hessian is largest at zero, so half its limit is always a safe step.
const stepSize = engine.spectrum(engine.evaluate(problem).hessian).stepLimit / 2;
const descent = engine.minimize(problem, { method: "gd", stepSize, ...until });
print("gradient descent needs", descent.iterations, "steps");

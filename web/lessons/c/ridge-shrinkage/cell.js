const data = engine.sample("pair", { spread: 0.9 }); // the truth is (1, 0.5)
const penalties = [0, 2, 10, 100];
const filter = engine.shrinkage({ ...data, intercept: false, penalties });
print("singular values:", filter.singularValues);

// Redraw the noise 200 times, and fit each sample.
const clouds = penalties.map((lambda, k) => {
  const model = { kind: "ridge", lambda, intercept: false };
  const request = { ...data, model, resample: "noise", noise: 1, draws: 200 };
  const { draws, means, variances } = engine.refit(request).coefficients;
  print("λ =", lambda, "keeps", filter.ridge[k].factors);
  print("  mean:", means, "variances:", variances);
  const [x, y] = [0, 1].map((j) => draws.map((draw) => draw[j]));
  return { x, y, label: `λ = ${lambda}` };
});
plot(clouds[0], clouds[2]);

const data = engine.sample("fan", { spread: 1 }); // 0 makes the noise even
const request = { ...data, model: { kind: "ols" } };

const { coefficients } = engine.refit({ ...request, resample: "rows", draws: 500 });
const slopes = coefficients.draws.map(([, slope]) => slope);
const robust = engine.fit({ ...data, model: { kind: "ols", errors: "hc3" } });
print("bootstrap:", engine.summarize(slopes).deviation);
print("classical:", engine.fit(request).standardErrors[1]);
print("HC3:", robust.standardErrors[1]);

const sorted = slopes.toSorted((a, b) => a - b);
print("the middle 95% of the slopes:", [sorted[12], sorted[487]]);

const bins = engine.bins(slopes, { count: 20 });
plot({
  x: bins.map((bin) => (bin.from + bin.to) / 2),
  y: bins.map((bin) => bin.size),
  line: true,
});

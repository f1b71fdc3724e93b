const data = engine.sample("thin", { seed: 12 });
const model = { kind: "svm", margin: "hard", tolerance: 1e-6, trace: { every: 1 } };
const fit = engine.fit({ ...data, model });

// Rows count from 0 here. The primal is null while a point is on the wrong side.
for (const { step, pair, dual, objective } of fit.trace) {
  print("step", step, "| pair", pair, "| dual", dual, "| primal", objective);
}

// Train again on the support vectors alone.
const kept = (name) => fit.support.map((i) => data.columns[name][i]);
const columns = { x1: kept("x1"), x2: kept("x2"), y: kept("y") };
const alone = engine.fit({ ...data, columns, model });
print("all 40 points:", fit.coefficients);
print("rows", fit.support, "alone:", alone.coefficients);

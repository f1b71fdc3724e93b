const { columns } = engine.sample("groups");
const ols = (formula, table = columns) =>
  engine.fit({ columns: table, formula, model: { kind: "ols" } });

const within = ols("y ~ x + factor(g)");
print("pooled slope:", ols("y ~ x").coefficients[1]);
print("slope within groups:", within.coefficients[1]);

// Take the groups out of x and of y, and regress what is left.
const leftOf = (name) =>
  engine.influence(ols(`${name} ~ factor(g)`), columns).residuals;
const left = { x: leftOf("x"), y: leftOf("y") };
print("slope of the residuals:", ols("y ~ x", left).coefficients[1]);
plot({ ...left, labels: columns.g });

// Does each group need a slope of its own?
print(
  "p-value of the interaction:",
  engine.anova(within, ols("y ~ x * factor(g)")).pValue,
);

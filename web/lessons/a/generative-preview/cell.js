const data = engine.sample("blobs", { seed: 1 });

// Two routes to a linear boundary. The truth is (0, 1.6, 1.6), intercept first.
const gda = engine.fit({ ...data, model: { kind: "gda" } });
const logistic = engine.fit({ ...data, model: { kind: "glm", family: "binomial" } });
print("GDA:", engine.logOdds(gda.rule));
print("logistic regression:", logistic.coefficients);

const model = { kind: "gda", sharedCovariance: false };
const unlinked = engine.fit({ ...data, model });
print("linear log-odds with two covariances:", engine.logOdds(unlinked.rule));

const messages = engine.sample("messages", { seed: 1 });
const filter = engine.fit({ ...messages, model: { kind: "naive-bayes" } });
const { columns } = engine.sample("messages", { seed: 1000001, n: 2000 });
const { accuracy } = engine.compare(engine.predict(filter, columns).values, columns.y);
print("naive Bayes, from 20 messages:", accuracy);

// The benchmark's problems. Each `make` gives feature columns and a target, from fixed seeds.

export function generator(engine) {
  let stream = 0;
  const draw = (distribution, n) => engine.draw(distribution, { n, seed: 1, stream: stream++ });
  const normals = (n, scale = 1) => Float64Array.from(draw({ kind: "gaussian", scale }, n));
  return {
    normals,
    uniforms: (n) => draw({ kind: "uniform" }, n),
    columns: (n, d) => Array.from({ length: d }, () => normals(n)),
  };
}

export function scores(x, weights, intercept = 0) {
  return x[0].map((_, i) => x.reduce((sum, column, j) => sum + column[i] * weights[j], intercept));
}

/** The first k at which the running sum of `mass(k)` passes u. */
function inverse(u, mass) {
  let k = 0;
  for (let sum = mass(0); sum < u; sum += mass(k)) k += 1;
  return k;
}

function linear(random, n, d) {
  const x = random.columns(n, d);
  const noise = random.normals(n);
  return { x, y: scores(x, random.normals(d), 1).map((mean, i) => mean + noise[i]) };
}

function logistic(random, x) {
  const u = random.uniforms(x[0].length);
  const odds = scores(x, random.normals(x.length, Math.sqrt(4 / x.length)), 0.3);
  return { x, y: odds.map((score, i) => u[i] < 1 / (1 + Math.exp(-score))) };
}

/** Neighbouring columns correlate at 0.95, and their scales run from 0.1 to 10. */
function illScaledLogistic(random, n, d) {
  const x = random.columns(n, d);
  for (let j = 1; j < d; j++)
    x[j] = x[j].map((z, i) => 0.95 * x[j - 1][i] + Math.sqrt(1 - 0.95 ** 2) * z);
  const scaled = x.map((column, j) => column.map((value) => value * 10 ** ((2 * j) / (d - 1) - 1)));
  return { x: scaled, y: logistic(random, x).y };
}

function poisson(random, n, d) {
  const x = random.columns(n, d);
  const u = random.uniforms(n);
  const mass = (mean, k) => (k === 0 ? Math.exp(-mean) : (mass(mean, k - 1) * mean) / k);
  const logMeans = scores(x, random.normals(d, Math.sqrt(0.25 / d)), 0.5);
  return { x, y: logMeans.map((score, i) => inverse(u[i], (k) => mass(Math.exp(score), k))) };
}

function tenClasses(random, n, d) {
  const x = random.columns(n, d);
  const byClass = Array.from({ length: 10 }, () => scores(x, random.normals(d, 0.5)).map(Math.exp));
  const totals = scores(byClass, Array(10).fill(1));
  const y = random.uniforms(n).map((u, i) => inverse(u * totals[i], (k) => byClass[k][i]));
  return { x, y: Float64Array.from(y) };
}

export function twoClouds(random, n, d) {
  const y = Float64Array.from({ length: n }, (_, i) => i % 2);
  return { x: random.columns(n, d).map((column) => column.map((z, i) => z + 0.6 * y[i] - 0.3)), y };
}

function twoMoons(random, n) {
  const y = Float64Array.from({ length: n }, (_, i) => i % 2);
  const angles = random.uniforms(n).map((u) => Math.PI * u);
  const across = (i) => (y[i] ? 1 - Math.cos(angles[i]) : Math.cos(angles[i]));
  const up = (i) => (y[i] ? 0.5 - Math.sin(angles[i]) : Math.sin(angles[i]));
  return {
    x: [across, up].map((at) => random.normals(n, 0.2).map((noise, i) => at(i) + noise)),
    y,
  };
}

const BINOMIAL = { kind: "glm", family: "binomial" };
const rbf = (gamma) => ({ kind: "svm", kernel: "rbf", C: 1, gamma, tolerance: 1e-3 });

export const WORKLOADS = [
  { id: "W1", n: 100_000, d: 50, target: 7, model: { kind: "ols" }, make: linear },
  {
    id: "W2",
    n: 100_000,
    d: 50,
    target: 18,
    model: BINOMIAL,
    make: (r, n, d) => logistic(r, r.columns(n, d)),
  },
  { id: "W2b", n: 100_000, d: 50, target: 10, model: BINOMIAL, make: illScaledLogistic },
  {
    id: "W3",
    n: 100_000,
    d: 50,
    target: 18,
    model: { kind: "glm", family: "poisson" },
    make: poisson,
  },
  {
    id: "W4",
    n: 20_000,
    d: 20,
    target: 6,
    model: { kind: "softmax", lambda: 1 },
    make: tenClasses,
  },
  { id: "W5", n: 5000, d: 10, target: 6, model: rbf(0.1), make: twoClouds },
  {
    id: "W6",
    n: 500,
    d: 2,
    target: 77,
    model: rbf(1),
    make: twoMoons,
    grid: { x: [-2, 3], y: [-2, 3], size: 200 },
  },
  {
    id: "W7",
    n: 1000,
    d: 2,
    target: 15,
    model: BINOMIAL,
    make: (r, n, d) => logistic(r, r.columns(n, d)),
  },
];

/** `bytes` holds the columns end to end, with the target last. */
export function dataFor(engine, { make, n, d }) {
  const { x, y } = make(generator(engine), n, d);
  const features = x.map((_, j) => `x${j}`);
  const columns = { ...Object.fromEntries(x.map((column, j) => [features[j], column])), y };
  const bytes = Buffer.concat([...x, y].map((column) => new Uint8Array(column.buffer)));
  return { x, y, bytes, dataset: { columns, features, target: "y" } };
}

/** All, or those that WORKLOADS names. */
export function chosen(workloads) {
  return workloads.filter(({ id }) => process.env.WORKLOADS?.split(" ").includes(id) ?? true);
}

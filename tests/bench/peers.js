// Each peer gets its data in its own form before the clock starts.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { WebR } from "webr";

// R has no softmax of its own. The value and the gradient share their work, as in ours.
const SOFTMAX = `
  Y <- outer(y, 0:9, "=="); free <- c(0, rep(1, ncol(X) - 1))
  at <- function(theta) {
    if (!identical(theta, last$theta)) {
      B <- matrix(theta, ncol(X)); Z <- X %*% B; E <- exp(Z); total <- rowSums(E)
      last <<- list(theta = theta, value = sum(log(total)) - sum(Z[Y]) + sum(free * B^2) / 2,
                    gradient = c(crossprod(X, E / total - Y) + free * B))
    }
    last
  }
  fit <- function() {
    last <<- list()
    optim(numeric(10 * ncol(X)), function(t) at(t)$value, function(t) at(t)$gradient,
          method = "L-BFGS-B", control = list(maxit = 1000))$par
  }`;

function rCode({ kind, family }) {
  if (kind === "softmax") return SOFTMAX;
  const call = kind === "ols" ? "lm.fit(X, y)" : `glm.fit(X, y, family = ${family}())`;
  return `fit <- function() unname(${call}$coefficients)`;
}

export async function inR({ n, d, model }, { bytes }) {
  const baseUrl = fileURLToPath(new URL("node_modules/webr/dist/", import.meta.url));
  const r = new WebR({ baseUrl });
  await r.init();
  await r.FS.writeFile("/tmp/data", new Uint8Array(bytes));
  await r.evalRVoid(`
    all <- matrix(readBin("/tmp/data", "double", ${n * (d + 1)}), ${n})
    X <- cbind(1, all[, 1:${d}]); y <- all[, ${d + 1}]; ${rCode(model)}`);
  const answer = await r.evalRRaw("fit()", "number[]");
  // Short fits are repeated inside R, so that the trip to its worker does not count.
  const repeats = n < 5000 ? 20 : 1;
  const run = () => r.evalRVoid(`for (i in 1:${repeats}) fit()`);
  return { answer, run, repeats, close: () => r.close() };
}

export async function inLibsvm({ model, grid }, { x, y }, lattice) {
  const Svm = await createRequire(import.meta.url)("libsvm-js/wasm");
  const rows = Array.from(y, (_, i) => x.map((column) => column[i]));
  const labels = Array.from(y);
  const { C: cost, gamma, tolerance } = model;
  function classify(queries) {
    const svm = new Svm({
      kernel: Svm.KERNEL_TYPES.RBF,
      cost,
      gamma,
      tolerance,
      cacheSize: 200,
      quiet: true,
    });
    svm.train(rows, labels);
    const classes = queries && svm.predict(queries);
    svm.free();
    return classes;
  }
  return { answer: classify(lattice ?? rows), run: () => classify(grid && lattice), repeats: 1 };
}

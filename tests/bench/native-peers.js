// Native R and Python, and our native library. Each runs in a process of its own on one thread,
// holds its data in its own form, and times a fit by its own clock whenever it is asked for one.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };

/**
 * The program reads the columns' doubles from standard input and prints its answer as a JSON list.
 * Then it prints the milliseconds of one fit for each further byte that it reads.
 */
export async function inProcess(program, args, columns) {
  const child = spawn(program, args, {
    env: { ...process.env, ...ONE_THREAD },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function reply() {
    const { value, done } = await lines.next();
    if (done) throw new Error(`${program} stopped`);
    return JSON.parse(value);
  }
  for (const column of columns) child.stdin.write(new Uint8Array(Float64Array.from(column).buffer));
  return {
    answer: await reply(),
    async run() {
      child.stdin.write("\n");
      return { ownMilliseconds: await reply() };
    },
    close: () => child.stdin.end(),
  };
}

/** `code` sees the matrix X and the vector y. It defines fit(), and answer(what fit returned). */
export function inPython(code, { x, y }) {
  const program = `
import json, sys, time
import numpy as np
cells = np.frombuffer(sys.stdin.buffer.read(${8 * y.length * (x.length + 1)}))
cells = cells.reshape(-1, ${y.length})
X, y = np.ascontiguousarray(cells[:-1].T), cells[-1].copy()
${code}
print(json.dumps(np.ravel(answer(fit())).tolist()), flush=True)
while sys.stdin.buffer.read(1):
    start = time.perf_counter()
    fit()
    print(1000 * (time.perf_counter() - start), flush=True)`;
  return inProcess(`${process.env.PEERS}/python`, ["-c", program], [...x, y]);
}

/** As `inPython`. */
export function inNativeR(code, { x, y }) {
  const program = `
input <- file("stdin", "rb")
cells <- matrix(readBin(input, "double", ${y.length * (x.length + 1)}), ${y.length})
X <- cells[, -ncol(cells), drop = FALSE]; y <- cells[, ncol(cells)]
${code}
cat("[", paste(sprintf("%.17g", as.numeric(answer(fit()))), collapse = ","), "]", fill = 1e9)
while (length(readBin(input, "raw", 1))) {
  start <- Sys.time()
  fit()
  cat(1000 * as.numeric(Sys.time() - start, units = "secs"), fill = TRUE)
}`;
  return inProcess(`${process.env.PEERS}/Rscript`, ["-e", program], [...x, y]);
}

import {
  defineExercise,
  type Edits,
  type Matrix,
  memo,
  type Shown,
  type Vector,
} from "../../../kit/index.ts";
import { designOf, designTable } from "../../shared/exercise-data.ts";
import { regression } from "../../shared/exercise-inputs.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";
import { EPOCHS, houses, optionsOf, PRESETS } from "./runs.ts";

/** The rows that the figure's own run visits, epoch by epoch. */
const visits = memo((engine, seed: number, edits: Edits): number[][] => {
  const { problem, count } = houses(engine, seed, edits);
  const options = { maxIterations: EPOCHS * count, trace: { every: 1 } };
  const { trace } = engine.minimize(problem, {
    ...optionsOf(PRESETS.small, seed, count),
    ...options,
  });
  const rows = trace.flatMap(({ batch }) => batch);
  return Array.from({ length: EPOCHS }, (_, k) => rows.slice(k * count, (k + 1) * count));
});

export default defineExercise({
  name: "sgdEpoch",
  takes: { theta: "d", X: "n, d", y: "n", alpha: "number" },
  gives: "d",
  text: {
    en: {
      title: "An epoch of stochastic gradient descent",
      task: String.raw`
        Visit the rows of 'X' once each, in the order given, and return the weights at the end. At row $i$,
        $$\theta \leftarrow \theta + \alpha\,(y_i - \theta^\top x_i)\,x_i.$$
        Each row already has its leading 1. Do not shuffle: the caller has done that.`,
      hints: [
        "Keep a running copy of the weights. Each error uses the copy as the last update left it.",
      ],
      edge: "These examples disagree and theta is their best fit, yet SGD moves away from it. That is the noise floor.",
      figure:
        "the loss after each of your epochs, on the engine's order of examples. With a constant step size the two curves coincide; a decaying one is held fixed within each of your epochs.",
      slips: {
        stale:
          "every error uses the weights from the start of the epoch, which makes it one batch step.",
        averaged: "each update is divided by n. A single example's gradient has no 1/n.",
      },
    },
    zh: {
      title: "随机梯度下降的一轮",
      task: String.raw`
        按给定顺序把 'X' 的每一行访问一次，返回最后的权重。访问第 $i$ 行时执行
        $$\theta \leftarrow \theta + \alpha\,(y_i - \theta^\top x_i)\,x_i.$$
        每行开头已带有 1。不要打乱顺序，调用者已经打乱过了。`,
      hints: ["维护一份不断更新的权重副本。每个误差都用上一次更新后的副本来算。"],
      edge: "这些样本互相矛盾，theta 已是最优拟合，SGD 却仍会离开它。这就是噪声下限的来源。",
      figure:
        "按引擎的样本顺序，你的函数每跑完一轮后的损失。步长恒定时两条曲线重合；步长衰减时，你的每一轮内步长保持不变。",
      slips: {
        stale: "所有误差用的都是这一轮开始时的权重，这就成了一次批量更新。",
        averaged: "每次更新都除以了 n。单个样本的梯度里没有 1/n。",
      },
    },
  },
  expected(engine, start: Vector, X: Matrix, y: Vector, stepSize: number): Vector {
    const epoch = { method: "sgd", order: "listed", maxIterations: y.length } as const;
    const problem = { ...designTable(X, y), loss: "squared" } as const;
    return engine.minimize(problem, { ...epoch, start, stepSize }).coefficients;
  },
  input: (draws, n) => [...regression(draws, n), 0.125],
  edges: () => [
    [
      [0, 1],
      [
        [1, 1],
        [1, 1],
      ],
      [0, 2],
      0.25,
    ],
  ],
  solution: `
    let now = theta;
    for (const [i, x] of X.entries()) {
      const error = y[i] - dot(now, x);
      now = add(now, scale(alpha * error, x));
    }
    return now;`,
  alternative: "return X.reduce((now, x, i) => gradientStep(now, [x], [y[i]], alpha), theta);",
  slips: {
    sign: ["add(", "subtract("],
    stale: ["dot(now, x)", "dot(theta, x)"],
    averaged: ["alpha * error", "(alpha * error) / y.length"],
    inPlace: `
      const now = [...theta];
      for (const [i, x] of X.entries()) {
        for (const j of x.keys()) now[j] += alpha * (y[i] - dot(now, x)) * x[j];
      }
      return now;`,
  },
  figure: {
    given({ state, result: { data, run, epoch } }: Shown<typeof lesson>, engine) {
      const sizes = run.stepSizes.map(([, size]) => size);
      return {
        ...designOf(data.data),
        least: data.best.value,
        orders: visits(engine, state.seed, state.edits),
        alphas: sizes.slice(0, epoch).map((size, k) => Math.sqrt(size * sizes[k + 1])),
      };
    },
    run: (f, { X, y, orders, alphas }, { iterate }) =>
      iterate([0, 0, 0], alphas.length, (theta, k) =>
        f(
          theta,
          orders[k].map((i) => X[i]),
          orders[k].map((i) => y[i]),
          alphas[k],
        ),
      ),
    draw(rows, { result: { data } }, engine) {
      const gaps = rows.map((theta, k) => [
        k,
        engine.evaluate(data.problem, theta).value - data.best.value,
      ]);
      return <YourCurve rows={gaps} labelAt={0.5} side="above" />;
    },
  },
  python: {
    solution: `
      for x, target in zip(X, y):
          theta = theta + alpha * (target - theta @ x) * x
      return theta`,
    plot: `
      rng = np.random.default_rng(1)
      for alpha in (0.05, 0.002):
          orders = rng.integers(len(page.y), size=(100, len(page.y)))
          step = lambda theta, k: sgd_epoch(theta, page.X[orders[k]], page.y[orders[k]], alpha)
          losses = np.mean((iterate(np.zeros(3), 100, step) @ page.X.T - page.y) ** 2, axis=1) / 2
          plt.semilogy(losses - page.least, label=f"α = {alpha}")
      show("epoch", "J − J*")`,
  },
});

import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { signedRowsOf, tableOf } from "../../shared/exercise-data.ts";
import { latticePoints, type Plane, YourContours, YourLabel } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

/** A little wider than the chart, since a contour closes along the lattice's edge. */
function planeOf({ xs, ys }: { xs: number[]; ys: number[] }): Plane {
  const widened = (ticks: number[]): Plane["x"] => {
    const [low, high] = [ticks[0], ticks[ticks.length - 1]];
    return [low - (high - low) / 40, high + (high - low) / 40];
  };
  return { x: widened(xs), y: widened(ys) };
}

export default defineExercise({
  name: "kernelDecision",
  takes: { z: "d", X: "n, d", s: "n", multipliers: "n", b: "number", gamma: "number" },
  gives: "number",
  place: 1,
  text: {
    en: {
      title: "A kernel machine's decision function",
      task: String.raw`
        Return the score of the point 'z', not just its sign:
        $$f(z) = \sum_i \lambda_i s_i\, k(x_i, z) + b.$$
        The $x_i$ are the rows of 'X', their labels 's' are $\pm 1$, and the $\lambda_i$ are the
        'multipliers'. The kernel is $\exp(-g \|x - z\|^2)$, where $g$ is 'gamma'.
        You may call 'rbfKernel'.`,
      hints: [
        "Each row votes for its own label, as loudly as its multiplier times its similarity to $z$.",
      ],
      edge: "This point is far from every example, so no kernel reaches it and only the bias is left.",
      figure:
        "with the Gaussian kernel chosen, the curve where your score is 0. Change g, or drag a point.",
      slips: {
        intercept: "the bias b is forgotten.",
        repeatedBias: "b is added for every example. Add it once.",
        unsigned: "the labels are left out, so every example votes for the positive class.",
        signOnly: "this is the predicted class. Return the score.",
      },
    },
    zh: {
      title: "核方法的决策函数",
      task: String.raw`
        返回点 'z' 的得分（而不只是它的符号）：
        $$f(z) = \sum_i \lambda_i s_i\, k(x_i, z) + b.$$
        $x_i$ 是 'X' 的各行，其标签 's' 为 $\pm 1$，$\lambda_i$ 即 'multipliers'。核函数为 $\exp(-g \|x - z\|^2)$，其中 $g$ 即 'gamma'。可以调用 'rbfKernel'。`,
      hints: ["每一行都为自己的标签投票，票的分量是它的乘子乘以它与 $z$ 的相似度。"],
      edge: "这个点离所有样本都很远，各个核函数值都几乎为 0，只剩下偏置。",
      figure: "选择高斯核时，你的得分等于 0 的曲线。试着改变 g，或拖动数据点。",
      slips: {
        intercept: "漏掉了偏置 b。",
        repeatedBias: "每个样本都加了一次 b。总共只加一次。",
        unsigned: "漏掉了标签，所有样本都投给了正类。",
        signOnly: "这是预测的类别。请返回得分。",
      },
    },
  },
  expected(
    engine,
    z: Vector,
    vectors: Matrix,
    s: Vector,
    multipliers: Vector,
    b: number,
    gamma: number,
  ): number {
    const weights = multipliers.map((multiplier, i) => multiplier * s[i]);
    const rule = { kind: "kernel", kernel: "rbf", gamma, vectors, weights, intercept: b } as const;
    const { features, columns } = tableOf([z]);
    return engine.predict({ features, rule }, columns).scores[0];
  },
  input(draws, n) {
    const [z, ...X] = draws.matrix(n + 1, Math.min(n, 2), 1.5);
    return [
      z,
      X,
      draws.signs(n),
      draws.vector(n).map(Math.abs),
      draws.number(),
      draws.positive(1, 0.25),
    ];
  },
  edges: () => [[[50], [[0], [1]], [1, -1], [2, 2], 0.5, 1]],
  solution: `
    const similarities = X.map((x) => rbfKernel(x, z, gamma));
    return dot(multiply(multipliers, s), similarities) + b;`,
  alternative: `
    let score = b;
    for (let i = 0; i < X.length; i++) {
      score += (s[i] * multipliers[i]) / Math.exp(gamma * Math.hypot(...subtract(X[i], z)) ** 2);
    }
    return score;`,
  slips: {
    intercept: [" + b", ""],
    repeatedBias: ["+ b", "+ b * X.length"],
    unsigned: ["multiply(multipliers, s)", "multipliers"],
    signOnly: ["dot(multiply(multipliers, s), similarities) + b", "Math.sign($&)"],
  },
  figure: {
    given({ state, result: { data, fit, grid } }: Shown<typeof lesson>) {
      if (state.kernel !== "gaussian") return null;
      const { X, s } = signedRowsOf(data.table);
      const ofSupport = <T,>(all: T[]): T[] => fit.support.map((i) => all[i]);
      return {
        ...{ X: ofSupport(X), s: ofSupport(s), multipliers: ofSupport(fit.multipliers) },
        ...{ b: fit.intercept, gamma: state.gamma },
        points: latticePoints(planeOf(grid), Math.min(grid.xs.length, 50)),
      };
    },
    run: (f, { points, X, s, multipliers, b, gamma }) => [
      points.map((z) => f(z, X, s, multipliers, b, gamma)),
    ],
    draw([values], { result: { grid } }) {
      const hasBoundary = values.some((score) => score > 0) && values.some((score) => score < 0);
      return (
        <>
          <YourContours {...planeOf(grid)} values={values} levels={[0]} />
          <YourLabel at={[0, grid.ys[0] * (hasBoundary ? 1 : 2)]} side="above" />
        </>
      );
    },
  },
  python: {
    solution: "return (multipliers * s) @ [rbf_kernel(x, z, gamma) for x in X] + b",
    plot: `
      scores = [kernel_decision(z, page.X, page.s, page.multipliers, page.b, page.gamma) for z in page.points]
      draw_contours(page.points, scores, page.engine[0], [0])
      draw_classes(page.X, page.s)
      show("x₁", "x₂")`,
  },
});

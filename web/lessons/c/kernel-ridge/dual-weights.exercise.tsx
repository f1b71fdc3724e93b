import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { tableOf } from "../../shared/exercise-data.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "dualWeights",
  takes: { K: "n, n", y: "n", penalty: "number" },
  gives: "n",
  text: {
    en: {
      title: "The dual solve",
      task: String.raw`
        Return the weights $a$ of kernel ridge, one for each point. 'K' holds the kernel of every pair
        of points, $K_{ij} = k(x_i, x_j)$, and $\lambda > 0$ is 'penalty'. The fit is
        $f(x) = \sum_i a_i\,k(x_i, x)$, with no intercept, and each $a_i$ is that point's residual
        $y_i - f(x_i)$ over $\lambda$. Leave 'K' as it is.`,
      hints: [
        String.raw`The fitted values are $Ka$, so $\lambda a = y - Ka$.`,
        String.raw`That is $(K + \lambda I)a = y$. Add $\lambda$ to the diagonal of a copy, and solve.`,
      ],
      edge: "Here two points coincide, so K alone has no inverse.",
      figure: "the sum of the bumps, with your weights. It should follow the fit.",
      slips: {
        averaged:
          "the penalty is n times too strong. The errors are summed here, so add λ, not nλ.",
        fitted: "these are the fitted values Ka. Return the weights a themselves.",
      },
    },
    zh: {
      title: "求解对偶权重",
      task: String.raw`
        返回核岭回归的权重 $a$，每个点一个。'K' 是各点两两之间的核函数值，$K_{ij} = k(x_i, x_j)$；$\lambda > 0$ 即 'penalty'。拟合函数为 $f(x) = \sum_i a_i\,k(x_i, x)$，没有截距；每个 $a_i$ 等于该点的残差 $y_i - f(x_i)$ 除以 $\lambda$。不要改动 'K'。`,
      hints: [
        String.raw`拟合值是 $Ka$，因此 $\lambda a = y - Ka$。`,
        String.raw`也就是 $(K + \lambda I)a = y$。复制一份矩阵，在对角线上加 $\lambda$，再解方程组。`,
      ],
      edge: "这里有两个点重合，所以 K 本身不可逆。",
      figure: "按你的权重把各个鼓包相加的结果。它应当与拟合曲线重合。",
      slips: {
        averaged: "惩罚大了 n 倍。这里误差是求和，应当加 λ 而不是 nλ。",
        fitted: "这是拟合值 Ka。应当返回权重 a 本身。",
      },
    },
  },
  expected(engine, K: Matrix, y: Vector, lambda: number) {
    // Rows whose inner products are K: its eigenvectors, scaled by the roots of its eigenvalues.
    const { values, vectors } = engine.spectrum(K);
    const rows = y.map((_, i) =>
      values.map((value, k) => vectors[k][i] * Math.sqrt(Math.max(value, 0))),
    );
    const model = { kind: "kernel-ridge", kernel: "linear", lambda } as const;
    return engine.fit({ ...tableOf(rows, y), model }).dualWeights;
  },
  input(draws, n) {
    const xs = draws.vector(n);
    return [xs.map((x) => xs.map((z) => (1 + x * z) ** 2)), draws.vector(n), draws.positive()];
  },
  edges: () => [
    [
      [
        [1, 1],
        [1, 1],
      ],
      [1, 3],
      2,
    ],
  ],
  solution: `
    const shifted = K.map((row, i) => row.map((k, j) => (i === j ? k + penalty : k)));
    return solve(shifted, y);`,
  alternative: `
    const scaled = K.map((row) => scale(1 / penalty, row));
    for (const i of range(y.length)) scaled[i][i] += 1;
    return scale(1 / penalty, solve(scaled, y));`,
  slips: {
    averaged: ["k + penalty", "k + penalty * y.length"],
    fitted: ["solve(shifted, y)", "matVec(K, solve(shifted, y))"],
  },
  figure: {
    given({ state, result: { data, grid, similarity } }: Shown<typeof lesson>, engine) {
      const { x, y } = data.table.columns;
      const points = x.map((value) => [value]);
      const against = (value: number): Vector => engine.kernel(similarity, points, [value]);
      const places = grid.filter((_, i) => i % 2 === 0);
      return { K: x.map(against), y, penalty: state.lambda, places, bumps: places.map(against) };
    },
    run: (f, { K, y, penalty, places, bumps }, { dot }) => {
      const weights = f(K, y, penalty);
      return places.map((x, i) => [x, dot(bumps[i], weights)]);
    },
    draw: (rows) => <YourCurve rows={rows} labelAt={0.08} />,
  },
  python: {
    solution: "return np.linalg.solve(K + penalty * np.eye(len(y)), y)",
    plot: `
      plt.plot(page.places, page.bumps @ dual_weights(page.K, page.y, page.penalty), **YOURS)
      plt.plot(*page.engine.T, **ENGINE)
      show("x", "y")`,
  },
});

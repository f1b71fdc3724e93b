import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { rowsOf, tableOf } from "../../shared/exercise-data.ts";
import { widthFor } from "../../shared/exercise-inputs.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import { GRID } from "./estimates.ts";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "ridgeSolution",
  takes: { X: "n, d", y: "n", penalty: "number" },
  gives: "d",
  text: {
    en: {
      title: "The ridge solution",
      task: String.raw`
        Return the $\beta$ that minimizes $\|y - X\beta\|^2 + \lambda\|\beta\|^2$, where $\lambda > 0$
        is 'penalty'. The squared errors are summed, not averaged. There is no intercept: every
        column of 'X' is penalized.`,
      hints: [
        String.raw`The gradient vanishes where $(X^\top X + \lambda I)\beta = X^\top y$.`,
        String.raw`Add $\lambda$ to the diagonal of $X^\top X$ only, then solve the system.`,
      ],
      edge: "Here the two columns are equal. Least squares has no unique answer, but ridge has.",
      figure:
        "your fit to the noise-free targets, for every λ. It should follow the dashed path from the truth to zero.",
      slips: {
        averaged:
          "the penalty is n times too strong. The errors are summed here, so add λ, not nλ.",
        squared: "λ is squared. It goes onto the diagonal as it is.",
      },
    },
    zh: {
      title: "岭回归的解",
      task: String.raw`
        返回使 $\|y - X\beta\|^2 + \lambda\|\beta\|^2$ 最小的 $\beta$，其中 $\lambda > 0$ 即 'penalty'。平方误差是求和，不取平均。没有截距，'X' 的每一列都受惩罚。`,
      hints: [
        String.raw`令梯度为零，得 $(X^\top X + \lambda I)\beta = X^\top y$。`,
        String.raw`只在 $X^\top X$ 的对角线上加 $\lambda$，然后解方程组。`,
      ],
      edge: "这里两列完全相同：最小二乘的解不唯一，岭回归的解却是唯一的。",
      figure: "你的函数在各个 λ 下对无噪声目标值的拟合。它应当沿虚线从真值走向原点。",
      slips: {
        averaged: "惩罚大了 n 倍。这里误差是求和，应当加 λ 而不是 nλ。",
        squared: "λ 被平方了。直接把它加到对角线上即可。",
      },
    },
  },
  expected: (engine, X: Matrix, y: Vector, lambda: number) =>
    engine.fit({ ...tableOf(X, y), model: { kind: "ridge", lambda, intercept: false } })
      .coefficients,
  input: (draws, n) => [draws.matrix(n, widthFor(n)), draws.vector(n), draws.positive()],
  edges: () => [
    [
      [
        [1, 1],
        [2, 2],
      ],
      [1, 3],
      4,
    ],
  ],
  solution: `
    const gram = matMul(transpose(X), X);
    for (const j of range(gram.length)) gram[j][j] += penalty;
    return solve(gram, matVec(transpose(X), y));`,
  alternative: `
    const K = X.map((a, i) => X.map((b, j) => dot(a, b) + (i === j ? penalty : 0)));
    return matVec(transpose(X), solve(K, y));`,
  slips: {
    averaged: ["+= penalty", "+= penalty * y.length"],
    squared: ["+= penalty", "+= penalty ** 2"],
  },
  figure: {
    given: ({ result: { table } }: Shown<typeof lesson>) => ({
      X: rowsOf(table),
      y: table.columns.mean,
      penalties: GRID,
    }),
    run: (f, { X, y, penalties }) => penalties.map((penalty) => f(X, y, penalty)),
    draw: (rows) => <YourCurve rows={rows} labelAt={1} />,
  },
  python: {
    solution: "return np.linalg.solve(X.T @ X + penalty * np.eye(X.shape[1]), X.T @ y)",
    plot: `
      path = np.array([ridge_solution(page.X, page.y, penalty) for penalty in page.penalties])
      plt.plot(*path.T, **YOURS)
      plt.plot(*page.engine.T, ".-", **ENGINE)
      show("β₁", "β₂")`,
  },
});

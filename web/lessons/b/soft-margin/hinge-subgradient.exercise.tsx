import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { Boundary } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { signedRowsOf, tableOf, toEngineOrder } from "../../shared/exercise-data.ts";
import { YourBoundary } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "hingeSubgradient",
  takes: { theta: "d + 1", X: "n, d", s: "n", C: "number" },
  gives: "d + 1",
  text: {
    en: {
      title: "A subgradient of the soft margin",
      task: String.raw`
        'theta' is $(w_1, \dots, w_d, b)$, with the bias last. The rows of 'X' hold only features, and the
        labels 's' are $\pm 1$. Return a subgradient, in the same order, of
        $$\begin{gathered} \tfrac12 \|w\|^2 + C \sum_i \max(0,\, 1 - t_i), \\ t_i = s_i (w^\top x_i + b). \end{gathered}$$
        At a corner, where $t_i = 1$ exactly, take that hinge's slope to be 0.`,
      hints: [
        "The first term gives $w$, and nothing for $b$.",
        "Each example with $t_i < 1$ adds $-C s_i (x_i, 1)$. The others add nothing.",
      ],
      edge: "One example is exactly on its kerb. By our convention it does not pull.",
      figure:
        "the boundary and kerbs after 400 ever shorter steps down your subgradient. Change C.",
      slips: {
        sign: "the hinge's part has the wrong sign. Its slope by the margin is −1.",
        intercept: "the bias is forgotten. Each violator adds −C·s to the last entry.",
        penalizedBias: "the bias is penalized. Only w is in the first term.",
        mistakesOnly:
          "only mistakes pull. An example inside the street pulls too: the test is t < 1.",
        corner:
          "an example with t = 1 pulls. That is a valid subgradient, but the task asks for the one with slope 0.",
      },
    },
    zh: {
      title: "软间隔目标的次梯度",
      task: String.raw`
        'theta' 是 $(w_1, \dots, w_d, b)$，偏置在最后。'X' 的各行只含特征，标签 's' 为 $\pm 1$。按同样的顺序返回下式的一个次梯度：
        $$\begin{gathered} \tfrac12 \|w\|^2 + C \sum_i \max(0,\, 1 - t_i), \\ t_i = s_i (w^\top x_i + b). \end{gathered}$$
        在 $t_i$ 恰好等于 1 的折点处，约定该项的斜率取 0。`,
      hints: [
        "第一项对 $w$ 的贡献是 $w$，对 $b$ 没有贡献。",
        "每个 $t_i < 1$ 的样本贡献 $-C s_i (x_i, 1)$，其余样本没有贡献。",
      ],
      edge: "有一个样本恰好落在边线上。按约定，它没有拉力。",
      figure: "沿你的次梯度走 400 步（步长逐渐缩短）后的决策边界和两条边线。试着改变 C。",
      slips: {
        sign: "合页损失那部分的符号反了。它对间隔的斜率是 −1。",
        intercept: "漏掉了偏置。每个违反间隔的样本都要给最后一项加上 −C·s。",
        penalizedBias: "偏置也被惩罚了。第一项里只有 w。",
        mistakesOnly: "只有分错的样本产生了拉力。间隔带里的样本也有拉力，判断条件是 t < 1。",
        corner: "t = 1 的样本产生了拉力。这也是合法的次梯度，但题目要求斜率取 0 的那一个。",
      },
    },
  },
  expected(engine, theta: Vector, X: Matrix, s: Vector, C: number): Vector {
    // The engine's objective is this one divided by C.
    const objective = {
      loss: "hinge",
      combine: "sum",
      lambda: 1 / C,
      penalizeIntercept: false,
    } as const;
    const { gradient } = engine.evaluate({ ...tableOf(X, s), ...objective }, toEngineOrder(theta));
    return biasLast(gradient).map((slope) => C * slope);
  },
  input(draws, n) {
    const d = Math.min(n, 2);
    // The bias's odd eighth keeps every margin away from 1.
    const theta = [...draws.vector(d, 1), draws.number(1) + 0.125];
    return [theta, draws.matrix(n, d, 2), draws.signs(n), draws.positive(4)];
  },
  edges: () => [[[1, 0], [[1], [-0.5]], [1, -1], 2]],
  solution: `
    let slope = [...theta.slice(0, -1), 0];
    for (const [i, x] of X.entries()) {
      const margin = s[i] * dot(theta, [...x, 1]);
      if (margin < 1) slope = subtract(slope, scale(C * s[i], [...x, 1]));
    }
    return slope;`,
  alternative: `
    const [w, b] = [theta.slice(0, -1), theta.at(-1)];
    const pulls = matVec(X, w).map((score, i) => (1 - s[i] * (score + b) > 0 ? C * s[i] : 0));
    return [...subtract(w, matVec(transpose(X), pulls)), -sum(pulls)];`,
  slips: {
    sign: ["subtract(", "add("],
    intercept: ["s[i], [...x, 1]", "s[i], [...x, 0]"],
    penalizedBias: ["[...theta.slice(0, -1), 0]", "theta"],
    mistakesOnly: ["margin < 1", "margin <= 0"],
    corner: ["margin < 1", "margin <= 1"],
  },
  figure: {
    given: ({ state, result: { data, fit } }: Shown<typeof lesson>) => ({
      ...signedRowsOf(data.table),
      C: state.C,
      best: biasLast(fit.coefficients),
    }),
    // A subgradient does not shrink near the optimum, so the steps' lengths must.
    run: (f, { X, s, C }, { iterate, subtract, scale }) =>
      iterate([0, 0, 0], 400, (theta, t) => {
        const slope = f(theta, X, s, C);
        return subtract(theta, scale(0.98 ** t / (Math.hypot(...slope) || 1), slope));
      }).slice(-1),
    draw([theta]) {
      const coefficients = toEngineOrder(theta);
      return (
        <>
          <YourBoundary coefficients={coefficients} labelAt={0.12} />
          <Boundary coefficients={coefficients} level={1} width={4} />
          <Boundary coefficients={coefficients} level={-1} width={4} />
        </>
      );
    },
  },
  python: {
    solution: `
      inputs = np.column_stack([X, np.ones(len(X))])
      violates = s * (inputs @ theta) < 1
      return np.append(theta[:-1], 0) - C * (s * violates) @ inputs`,
    plot: `
      def step(theta, t):
          slope = hinge_subgradient(theta, page.X, page.s, page.C)
          return theta - 0.98**t * slope / np.linalg.norm(slope)

      draw_classes(page.X, page.s)
      draw_boundary(iterate(np.zeros(3), 400, step)[-1], YOURS)
      draw_boundary(page.best, ENGINE)
      show("x₁", "x₂")`,
  },
});

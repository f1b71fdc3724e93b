import { defineExercise, type Shown } from "../../../kit/index.ts";
import { designOf } from "../../shared/exercise-data.ts";
import { YourBoundary } from "../../shared/your-marks.tsx";
import { HUBER_DELTA } from "./contest.ts";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "huberWeight",
  takes: { r: "number", delta: "number" },
  gives: "number",
  text: {
    en: {
      title: "Huber's weight",
      task: String.raw`
        Huber's loss is $\rho(r) = r^2/2$ while $|r| \le \delta$, and $\delta(|r| - \delta/2)$ beyond.
        Weighted least squares pulls as hard as this loss if a point with residual $r$ gets the weight
        $w = \rho'(r)/r$. Return $w$; at $r = 0$ it is 1.`,
      hints: [
        String.raw`The slope $\rho'(r)$ is $r$ in the middle, and $\pm\delta$, with the sign of $r$, outside.`,
      ],
      edge: "The weight must hold from a perfect fit to a wild outlier on either side.",
      figure:
        "the line after 40 rounds of least squares, reweighted by your function. Choose Huber in the figure to compare.",
      slips: {
        sign: "the sign of r matters here, and it should not. Use its absolute value.",
        uncapped: "small residuals get more than 1. Inside δ, the weight is exactly 1.",
        pull: "this is the pull ρ′(r). Divide it by r.",
        zero: "a residual of 0 gives 0/0. Its weight is 1.",
      },
    },
    zh: {
      title: "Huber 权重",
      task: String.raw`
        Huber 损失在 $|r| \le \delta$ 时为 $\rho(r) = r^2/2$，此外为 $\delta(|r| - \delta/2)$。若给残差为 $r$ 的点赋予权重 $w = \rho'(r)/r$，加权最小二乘的拉力就与这个损失的相同。请返回 $w$；$r = 0$ 时它等于 1。`,
      hints: [
        String.raw`导数 $\rho'(r)$ 在中间一段等于 $r$，在两侧等于 $\pm\delta$，符号与 $r$ 相同。`,
      ],
      edge: "从完全拟合的点到两侧极端的离群点，权重都要算对。",
      figure: "用你的权重反复做 40 次加权最小二乘得到的直线。在图中选择 Huber 即可对照。",
      slips: {
        sign: "结果受到了 r 的符号的影响。应当取绝对值。",
        uncapped: "小残差的权重超过了 1。在 δ 以内，权重恰好是 1。",
        pull: "这是拉力 ρ′(r)，还要除以 r。",
        zero: "残差为 0 时出现了 0/0。此时权重是 1。",
      },
    },
  },
  expected: (engine, r: number, delta: number): number =>
    engine.loss({ loss: "huber", delta }, [r], 0).weights[0],
  input: (draws) => [draws.number(4), draws.positive(2)],
  edges: () => [
    [0, 1],
    [1.5, 1.5],
    [1.75, 2],
    [1000, 2],
    [-1000, 2],
  ],
  solution: "return Math.abs(r) <= delta ? 1 : delta / Math.abs(r);",
  alternative: "return Math.min(1, Math.sqrt((delta / r) ** 2));",
  slips: {
    sign: ["delta / Math.abs(r)", "delta / r"],
    uncapped: "return delta / Math.abs(r);",
    pull: "return Math.max(-delta, Math.min(r, delta));",
    zero: "return Math.max(-delta, Math.min(r, delta)) / r;",
  },
  figure: {
    given: ({ result }: Shown<typeof lesson>) => ({
      ...designOf(result.table),
      delta: HUBER_DELTA * result.sigma,
    }),
    run: (f, { X, y, delta }, { iterate, dot, scale, transpose, matMul, matVec, solve }) =>
      iterate([0, 0], 40, (theta) => {
        const weighted = transpose(X.map((x, i) => scale(f(y[i] - dot(theta, x), delta), x)));
        return solve(matMul(weighted, X), matVec(weighted, y));
      }).slice(-1),
    draw: ([[intercept, slope]]) => (
      <YourBoundary coefficients={[intercept, slope, -1]} labelAt={0.2} />
    ),
  },
  python: {
    solution: "return delta / max(abs(r), delta)",
    plot: `
      def reweighted(theta, t):
          w = np.array([huber_weight(r, page.delta) for r in page.y - page.X @ theta])
          return np.linalg.solve(page.X.T * w @ page.X, page.X.T * w @ page.y)

      ends = np.array([[1, 0], [1, 1]])
      plt.scatter(page.X[:, 1], page.y, s=12, color="gray")
      plt.plot([0, 1], ends @ iterate([0, 0], 40, reweighted)[-1], **YOURS)
      plt.plot([0, 1], ends @ page.engine[0], **ENGINE)
      show("x", "y")`,
  },
});

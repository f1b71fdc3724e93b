import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { designOf, designTable } from "../../shared/exercise-data.ts";
import { classification, SURE_SCORES } from "../../shared/exercise-inputs.ts";
import { latticePoints, YourContours, YourLabel } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "logisticLoss",
  takes: { theta: "d", X: "n, d", y: "n" },
  gives: "number",
  text: {
    en: {
      title: "The logistic loss",
      task: String.raw`
        Return the mean negative log-likelihood, with natural logarithms,
        $$\begin{gathered}J = -\frac1n \sum_i \bigl[y_i \ln h_i \\ {} + (1 - y_i) \ln(1 - h_i)\bigr],\end{gathered}$$
        where $h_i = \sigma(\theta^\top x_i)$ and $\sigma$ is the sigmoid.
        The labels are 0 or 1, and each row of 'X' has its
        leading 1. The answer must stay exact at a score of $\pm 1000$, so do not clip $h$.`,
      hints: [
        String.raw`With $z = \theta^\top x$, one example costs $\ln(1 + e^z) - yz$.`,
        String.raw`$\ln(1 + e^z) = \max(z, 0) + \ln(1 + e^{-|z|})$, which never overflows.`,
      ],
      edge: "The model is very sure here. A sure mistake costs as much as its score, and a sure success costs nothing.",
      figure:
        "your loss at the chosen start, and the curve where your loss equals the engine's there. It should pass through the start: drag it.",
      slips: {
        sign: "the sign is reversed. This is the log-likelihood, and the loss is minus that.",
        overflow:
          "an exponential overflows, or h rounds to 0 or 1 before its logarithm. Work from the score.",
      },
    },
    zh: {
      title: "逻辑损失",
      task: String.raw`
        返回平均负对数似然（取自然对数）
        $$\begin{gathered}J = -\frac1n \sum_i \bigl[y_i \ln h_i \\ {} + (1 - y_i) \ln(1 - h_i)\bigr],\end{gathered}$$
        其中 $h_i = \sigma(\theta^\top x_i)$，$\sigma$ 是 sigmoid 函数。标签为 0 或 1，'X' 每行开头已带有 1。得分为 $\pm 1000$ 时结果也必须准确，所以不要截断 $h$。`,
      hints: [
        String.raw`记 $z = \theta^\top x$，单个样本的损失就是 $\ln(1 + e^z) - yz$。`,
        String.raw`$\ln(1 + e^z) = \max(z, 0) + \ln(1 + e^{-|z|})$，这个形式不会溢出。`,
      ],
      edge: "这里模型非常自信。自信地判错，损失与得分一样大；自信地判对，则没有损失。",
      figure:
        "你算出的所选起点处的损失，以及你的损失等于引擎在该点之值的等高线。它应当穿过起点，试着拖动看看。",
      slips: {
        sign: "符号反了。这是对数似然，损失是它的相反数。",
        overflow: "指数函数溢出了，或者 h 在取对数之前已被舍入成 0 或 1。请直接用得分来算。",
      },
    },
  },
  expected: (engine, theta: Vector, X: Matrix, y: Vector) =>
    engine.evaluate({ ...designTable(X, y), loss: "logistic" }, theta).value,
  input: (draws, n) => classification(draws, n),
  edges: () => SURE_SCORES,
  solution: `
    const softplus = (z) => Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z)));
    return mean(matVec(X, theta).map((z, i) => softplus(z) - y[i] * z));`,
  alternative: `
    const margins = X.map((x, i) => (2 * y[i] - 1) * dot(theta, x));
    return mean(margins.map((t) => (t < -30 ? -t : -Math.log(sigmoid(t)))));`,
  slips: {
    sign: ["return mean", "return -mean"],
    mean: ["return mean", "return sum"],
    overflow: ["softplus(z) -", "Math.log(1 + Math.exp(z)) -"],
  },
  figure: {
    given: ({ state, result }: Shown<typeof lesson>) => ({
      ...designOf(result.data),
      intercept: result.intercept,
      slopes: [result.traces[state.followed][0].coefficients, ...latticePoints(result.plane, 25)],
    }),
    run: (f, { X, y, intercept, slopes }) => [slopes.map((pair) => f([intercept, ...pair], X, y))],
    draw([[here, ...values]], { state, result }) {
      const [{ coefficients, value }] = result.traces[state.followed];
      return (
        <>
          <YourContours {...result.plane} values={values} levels={[value]} />
          <YourLabel at={[coefficients[0], coefficients[1]]} value={here} />
        </>
      );
    },
  },
  python: {
    solution: `
      z = X @ theta
      return np.mean(np.logaddexp(0, z) - y * z)`,
    plot: `
      losses = np.array([logistic_loss(np.r_[page.intercept, w], page.X, page.y) for w in page.slopes])
      draw_contours(page.slopes[1:], losses[1:], page.engine[0, 1:], [0.35, 0.5, 1, 2, 4])
      show("θ₁", "θ₂")`,
  },
});

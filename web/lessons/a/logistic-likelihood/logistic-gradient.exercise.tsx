import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { designOf, designTable } from "../../shared/exercise-data.ts";
import { classification, SURE_SCORES } from "../../shared/exercise-inputs.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "logisticGradient",
  takes: { theta: "d", X: "n, d", y: "n" },
  gives: "d",
  place: 1,
  text: {
    en: {
      title: "The gradient of the logistic loss",
      task: `
        Return the gradient of the mean loss $J$ from the exercise before, at 'theta'. The labels are
        0 or 1, and each row of 'X' has its leading 1. You may call 'sigmoid' on one score.`,
      hints: [
        String.raw`By the score $z$, the slope of $\ln(1 + e^z) - yz$ is $\sigma(z) - y$.`,
        String.raw`So $\nabla J = X^\top (h - y) / n$, just as for least squares.`,
      ],
      edge: "The model is very sure here. A sure mistake pulls with an error of 1, and a sure success not at all.",
      figure: "the descent down your gradient, from the chosen start. Drag the start.",
      slips: {
        sign: "the sign is reversed. This is the gradient of the log-likelihood, and J is minus that.",
        linear: "the score is compared with the label. Pass it through the sigmoid first.",
        extraSlope: "there is an extra factor h(1 − h). The logarithm cancels it.",
      },
    },
    zh: {
      title: "逻辑损失的梯度",
      task: `
        返回上一题中平均损失 $J$ 在 'theta' 处的梯度。标签为 0 或 1，'X' 每行开头已带有 1。可以对单个得分调用 'sigmoid'。`,
      hints: [
        String.raw`$\ln(1 + e^z) - yz$ 对得分 $z$ 的导数是 $\sigma(z) - y$。`,
        String.raw`所以 $\nabla J = X^\top (h - y) / n$，与最小二乘的形式相同。`,
      ],
      edge: "这里模型非常自信。自信地判错，误差为 1；自信地判对，则没有拉力。",
      figure: "从选中的起点沿你的梯度下降的轨迹。试着拖动起点。",
      slips: {
        sign: "符号反了。这是对数似然的梯度，而 J 是它的相反数。",
        linear: "你直接拿得分与标签相减了。得分要先经过 sigmoid。",
        extraSlope: "多乘了 h(1 − h)。这个因子已被对数的导数抵消。",
      },
    },
  },
  expected: (engine, theta: Vector, X: Matrix, y: Vector) =>
    engine.evaluate({ ...designTable(X, y), loss: "logistic" }, theta).gradient,
  input: (draws, n) => classification(draws, n),
  edges: () => SURE_SCORES,
  solution: `
    const h = matVec(X, theta).map(sigmoid);
    return scale(1 / y.length, matVec(transpose(X), subtract(h, y)));`,
  alternative: `
    const signs = y.map((label) => 2 * label - 1);
    const slopes = X.map((x, i) => -signs[i] / (1 + Math.exp(signs[i] * dot(theta, x))));
    return theta.map((_, j) => mean(X.map((x, i) => slopes[i] * x[j])));`,
  slips: {
    sign: ["(h, y)", "(y, h)"],
    mean: ["1 / y.length", "1"],
    linear: [".map(sigmoid)", ""],
    extraSlope: ["subtract(h, y)", "h.map((p, i) => (p - y[i]) * p * (1 - p))"],
    overflow: ["(sigmoid)", "((z) => Math.exp(z) / (1 + Math.exp(z)))"],
  },
  figure: {
    given: ({ state, result }: Shown<typeof lesson>) => ({
      ...designOf(result.data),
      intercept: result.intercept,
      start: result.traces[state.followed][0].coefficients,
      alpha: result.stepSize,
      steps: result.now.step,
    }),
    run: (f, { X, y, intercept, start, alpha, steps }, { iterate, subtract, scale }) =>
      iterate(start, steps, (w) => subtract(w, scale(alpha, f([intercept, ...w], X, y).slice(1)))),
    draw: (rows) => <YourCurve rows={rows} isPath />,
  },
  python: {
    solution: `
      h = np.array([sigmoid(z) for z in X @ theta])
      return X.T @ (h - y) / len(y)`,
    plot: `
      step = lambda w, t: w - page.alpha * logistic_gradient(np.r_[page.intercept, w], page.X, page.y)[1:]
      plt.plot(*iterate(page.start, page.steps, step).T, **YOURS)
      plt.plot(*page.engine.T, ".-", **ENGINE)
      show("θ₁", "θ₂")`,
  },
});

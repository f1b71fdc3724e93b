import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { designOf, designTable } from "../../shared/exercise-data.ts";
import { regression } from "../../shared/exercise-inputs.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "squaredGradient",
  takes: { theta: "d", X: "n, d", y: "n" },
  gives: "d",
  text: {
    en: {
      title: "The gradient of the squared loss",
      task: String.raw`
        Return the gradient of $J(\theta) = \frac{1}{2n} \sum_i (\theta^\top x_i - y_i)^2$: one
        partial derivative for each entry of 'theta'. Each row of 'X' is one $x_i$, with its leading 1.
        The gradient points uphill; the step that follows will subtract it.`,
      hints: [
        "One example contributes its error, prediction minus target, times its own row.",
        String.raw`For all of them at once, $\nabla J = X^\top (X\theta - y) / n$.`,
      ],
      edge: "Here the examples pull in opposite ways and cancel: this theta is the best fit.",
      figure:
        "60 batch steps down your gradient, from the present weights. They should end at the cross.",
      slips: {
        sign: "the sign is reversed. The LMS rule adds y − h, which is minus the gradient.",
        double: "it is twice too large. The 2 from the square cancels the 1/2 in J.",
      },
    },
    zh: {
      title: "平方损失的梯度",
      task: String.raw`
        返回 $J(\theta) = \frac{1}{2n} \sum_i (\theta^\top x_i - y_i)^2$ 的梯度，即对 'theta' 每个分量的偏导数。'X' 的每一行是一个 $x_i$，开头已带有 1。梯度指向上坡方向，更新时再把它减去。`,
      hints: [
        "每个样本的贡献，是它的误差（预测值减目标值）乘以它自己的那一行。",
        String.raw`写成矩阵形式就是 $\nabla J = X^\top (X\theta - y) / n$。`,
      ],
      edge: "这里各样本的拉力恰好抵消：这个 theta 就是最优拟合。",
      figure: "从当前权重出发，沿你的梯度做 60 步批量下降。终点应当是叉号处。",
      slips: {
        sign: "符号反了。LMS 规则加上的 y − h 对应的是负梯度。",
        double: "结果大了一倍。平方求导得到的 2 与 J 中的 1/2 正好抵消。",
      },
    },
  },
  expected: (engine, theta: Vector, X: Matrix, y: Vector) =>
    engine.evaluate({ ...designTable(X, y), loss: "squared" }, theta).gradient,
  input: (draws, n) => regression(draws, n),
  edges: () => [
    [
      [1, 0.5],
      [
        [1, 0],
        [1, 1],
        [1, 2],
      ],
      [0.5, 2.5, 1.5],
    ],
  ],
  solution: `
    const errors = subtract(matVec(X, theta), y);
    return scale(1 / y.length, matVec(transpose(X), errors));`,
  alternative: `
    const gradient = new Float64Array(theta.length);
    for (const [i, x] of X.entries()) {
      for (let j = 0; j < x.length; j++) gradient[j] += ((dot(theta, x) - y[i]) * x[j]) / X.length;
    }
    return gradient;`,
  slips: {
    sign: ["matVec(X, theta), y", "y, matVec(X, theta)"],
    mean: ["1 / y.length", "1"],
    double: ["1 / y.length", "2 / y.length"],
  },
  figure: {
    given: ({ state, result }: Shown<typeof lesson>) => ({
      ...designOf(result.problem),
      start: [...result.theta],
      alpha: state.alpha,
    }),
    run: (f, { X, y, start, alpha }, { iterate, subtract, scale }) =>
      iterate(start, 60, (theta) => subtract(theta, scale(alpha, f(theta, X, y)))),
    draw: (rows) => <YourCurve rows={rows} isPath />,
  },
  python: {
    solution: "return X.T @ (X @ theta - y) / len(y)",
    plot: `
      step = lambda theta, t: theta - page.alpha * squared_gradient(theta, page.X, page.y)
      plt.plot(*iterate(page.start, 60, step).T, **YOURS)
      plt.plot(*page.engine.T, ".-", **ENGINE)
      show("θ₀", "θ₁")`,
  },
});

import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { designTable } from "../../shared/exercise-data.ts";
import { classification } from "../../shared/exercise-inputs.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";
import { COIN } from "./runs.ts";

const ONE_STEP = { method: "newton", lineSearch: false, maxIterations: 1, tolerance: 0 } as const;

export default defineExercise({
  name: "newtonStep",
  takes: { theta: "d", X: "n, d", y: "n" },
  gives: "d",
  text: {
    en: {
      title: "A Newton step",
      task: String.raw`
        Return the weights after one full Newton step on the mean logistic loss,
        $\theta - H^{-1} \nabla J$, where $h_i = \sigma(\theta^\top x_i)$ and
        $$\begin{gathered}\nabla J = \frac1n \sum_i (h_i - y_i)\,x_i, \\ H = \frac1n \sum_i h_i (1 - h_i)\,x_i x_i^\top.\end{gathered}$$
        The labels are 0 or 1, each row of 'X' has its leading 1, and $H$ is invertible. You may call
        'sigmoid' and 'logisticGradient'.`,
      hints: [
        String.raw`$H = X^\top W X / n$, where $WX$ is $X$ with row $i$ multiplied by $h_i(1 - h_i)$.`,
        String.raw`Solve $H v = \nabla J$ for $v$. You need no inverse.`,
      ],
      edge: "This start is outside the basin. The pure step overshoots, and should: use no line search.",
      figure: "the points that your steps reach, one step ahead of the slider. Drag the start.",
      slips: {
        sign: "the step goes uphill. Subtract it.",
        mean: "a factor 1/n is missing from the Hessian, though the gradient has it.",
        meanGradient: "a factor 1/n is missing from the gradient, though the Hessian has it.",
        unweighted: "the Hessian lacks the weights h(1 − h).",
      },
    },
    zh: {
      title: "牛顿法的一步",
      task: String.raw`
        对平均逻辑损失走完整的一步牛顿法，返回新的权重 $\theta - H^{-1} \nabla J$，其中 $h_i = \sigma(\theta^\top x_i)$，
        $$\begin{gathered}\nabla J = \frac1n \sum_i (h_i - y_i)\,x_i, \\ H = \frac1n \sum_i h_i (1 - h_i)\,x_i x_i^\top.\end{gathered}$$
        标签为 0 或 1，'X' 每行开头已带有 1，$H$ 可逆。可以调用 'sigmoid' 和 'logisticGradient'。`,
      hints: [
        String.raw`$H = X^\top W X / n$，其中 $WX$ 就是把 $X$ 的第 $i$ 行乘以 $h_i(1 - h_i)$。`,
        String.raw`解方程组 $H v = \nabla J$ 求出 $v$ 即可，不必求逆。`,
      ],
      edge: "这个起点在收敛域之外。纯牛顿步本来就会冲过头，不要加线搜索。",
      figure: "你的牛顿步依次到达的点，比滑块多走一步。试着拖动起点。",
      slips: {
        sign: "这一步走向了上坡。应当减去它。",
        mean: "梯度带有 1/n，海森矩阵却漏掉了 1/n。",
        meanGradient: "海森矩阵带有 1/n，梯度却漏掉了 1/n。",
        unweighted: "海森矩阵漏掉了权重 h(1 − h)。",
      },
    },
  },
  expected: (engine, start: Vector, X: Matrix, y: Vector): Vector =>
    engine.minimize({ ...designTable(X, y), loss: "logistic" }, { ...ONE_STEP, start })
      .coefficients,
  input: (draws, size) => classification(draws, size + 1),
  edges: () => [[[3], [[1], [1]], [0, 1]]],
  solution: `
    const h = matVec(X, theta).map(sigmoid);
    const weighted = X.map((x, i) => scale((h[i] * (1 - h[i])) / y.length, x));
    const hessian = matMul(transpose(X), weighted);
    return subtract(theta, solve(hessian, logisticGradient(theta, X, y)));`,
  alternative: `
    const h = X.map((x) => 1 / (1 + Math.exp(-dot(theta, x))));
    const entry = (j, k) => sum(X.map((x, i) => h[i] * (1 - h[i]) * x[j] * x[k]));
    const H = theta.map((_, j) => theta.map((_, k) => entry(j, k)));
    return add(theta, solve(H, matVec(transpose(X), subtract(y, h))));`,
  slips: {
    sign: ["return subtract", "return add"],
    mean: [" / y.length", ""],
    meanGradient: ["logisticGradient(theta, X, y)", "matVec(transpose(X), subtract(h, y))"],
    unweighted: ["(h[i] * (1 - h[i]))", "1"],
  },
  figure: {
    given: ({ state, result }: Shown<typeof lesson>) => ({
      X: [[1], [1]],
      y: [0, 1],
      start: [state.start],
      steps: result.now + 1,
      curve: result.curve,
    }),
    run: (f, { X, y, start, steps }, { iterate }) =>
      iterate(start, steps, (theta) => f(theta, X, y)),
    draw: (rows, _, engine) => (
      <YourCurve
        rows={rows.map((theta) => [theta[0], engine.evaluate(COIN, theta).value])}
        side="above"
        isPath
      />
    ),
  },
  python: {
    solution: `
      h = np.array([sigmoid(z) for z in X @ theta])
      hessian = X.T * (h * (1 - h)) @ X / len(y)
      return theta - np.linalg.solve(hessian, logistic_gradient(theta, X, y))`,
    plot: `
      path = iterate(page.start, page.steps, lambda theta, t: newton_step(theta, page.X, page.y))[:, 0]
      plt.plot(*page.curve.T, color="gray")
      plt.plot(path, np.interp(path, *page.curve.T), "o-", **YOURS)
      plt.plot(page.engine[:, 0], np.interp(page.engine[:, 0], *page.curve.T), **ENGINE)
      show("θ", "J")`,
  },
});

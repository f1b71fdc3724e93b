import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { designOf, designTable } from "../../shared/exercise-data.ts";
import { classification } from "../../shared/exercise-inputs.ts";
import { YourBoundary } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "irls",
  takes: { X: "n, d", y: "n", steps: "integer" },
  gives: "d",
  text: {
    en: {
      title: "Iteratively reweighted least squares",
      task: String.raw`
        Fit a logistic regression. Start from $\theta = 0$, do 'steps' rounds, and return $\theta$. A
        round takes $h_i = \sigma(\theta^\top x_i)$, makes the weights and working responses
        $$\begin{aligned} w_i &= h_i(1 - h_i), \\ z_i &= \theta^\top x_i + \frac{y_i - h_i}{w_i}, \end{aligned}$$
        and replaces $\theta$ by the minimizer of $\sum_i w_i (z_i - \theta^\top x_i)^2$. The labels are
        0 or 1. Each row of 'X' has its leading 1, and the columns are independent.
        You may call 'sigmoid' and 'normalEquation'.`,
      hints: [
        String.raw`Multiply row $i$ and $z_i$ by $\sqrt{w_i}$, and it is ordinary least squares.`,
      ],
      edge: "After no rounds theta is still 0, and after a few it no longer moves.",
      figure:
        "the line that your function reaches one round after the present one. Move the step slider.",
      slips: {
        sign: "the working response has h − y. It should have y − h.",
        unweighted: "the regression ignores the weights.",
        squaredWeights: "the rows are multiplied by w, which weights their squares by w². Use √w.",
        noScore: "the working response lacks the present score, so the fit is only the move.",
      },
    },
    zh: {
      title: "迭代重加权最小二乘",
      task: String.raw`
        拟合一个逻辑回归：从 $\theta = 0$ 出发，迭代 'steps' 次，返回 $\theta$。每次先取 $h_i = \sigma(\theta^\top x_i)$，算出权重和工作响应
        $$\begin{aligned} w_i &= h_i(1 - h_i), \\ z_i &= \theta^\top x_i + \frac{y_i - h_i}{w_i}, \end{aligned}$$
        再把 $\theta$ 换成使 $\sum_i w_i (z_i - \theta^\top x_i)^2$ 最小的解。标签为 0 或 1，'X' 每行开头已带有 1，且各列线性无关。可以调用 'sigmoid' 和 'normalEquation'。`,
      hints: [String.raw`把第 $i$ 行和 $z_i$ 都乘以 $\sqrt{w_i}$，就化成了普通最小二乘。`],
      edge: "迭代 0 次时 theta 仍是 0；迭代几次之后它就不再变化。",
      figure: "你的函数比当前步数多迭代一次所得的直线。试着移动步数滑块。",
      slips: {
        sign: "工作响应里写成了 h − y，应当是 y − h。",
        unweighted: "回归时没有用上权重。",
        squaredWeights: "各行乘的是 w，相当于给平方项加权 w²。应当乘 √w。",
        noScore: "工作响应里漏掉了当前得分，拟合出的只是位移。",
      },
    },
  },
  expected(engine, X: Matrix, y: Vector, maxIterations: number): Vector {
    const problem = { ...designTable(X, y), loss: "logistic" } as const;
    return engine.minimize(problem, { method: "irls", maxIterations, tolerance: 0 }).coefficients;
  },
  input(draws, size) {
    const [, X, y] = classification(draws, size + 2);
    return [X, y, Math.min(size, 3)];
  },
  edges: () =>
    [0, 8].map((steps) => [
      [
        [1, 0],
        [1, 1],
        [1, 2],
        [1, 4],
      ],
      [0, 1, 0, 1],
      steps,
    ]),
  solution: `
    let theta = zeros(X[0].length);
    for (let round = 0; round < steps; round++) {
      const scores = matVec(X, theta);
      const h = scores.map(sigmoid);
      const w = h.map((p) => p * (1 - p));
      const z = scores.map((score, i) => score + (y[i] - h[i]) / w[i]);
      const roots = w.map(Math.sqrt);
      const rows = X.map((x, i) => scale(roots[i], x));
      theta = normalEquation(rows, multiply(roots, z));
    }
    return theta;`,
  alternative:
    "return range(steps).reduce((theta) => newtonStep(theta, X, y), zeros(X[0].length));",
  slips: {
    sign: ["y[i] - h[i]", "h[i] - y[i]"],
    unweighted: ["Math.sqrt", "() => 1"],
    squaredWeights: [".map(Math.sqrt)", ""],
    noScore: ["score + ", ""],
  },
  figure: {
    given({ result: { data, step, best } }: Shown<typeof lesson>) {
      // With every point at one size, the columns depend on each other.
      return best.rank === 1 ? null : { ...designOf(data.table), steps: step + 1 };
    },
    run: (f, { X, y, steps }) => [f(X, y, steps)],
    draw: ([[intercept, slope]]) => (
      <YourBoundary coefficients={[intercept, slope, -1]} labelAt={0.12} />
    ),
  },
  python: {
    solution: `
      theta = np.zeros(X.shape[1])
      for _ in range(steps):
          h = np.array([sigmoid(score) for score in X @ theta])
          w = h * (1 - h)
          z = X @ theta + (y - h) / w
          theta = normal_equation(np.sqrt(w)[:, None] * X, np.sqrt(w) * z)
      return theta`,
    plot: `
      sizes = np.linspace(0, 6)
      plt.scatter(page.X[:, 1], page.y, s=12, color="gray")
      for theta, style in (irls(page.X, page.y, page.steps), YOURS), (page.engine[0], ENGINE):
          plt.plot(sizes, 1 / (1 + np.exp(-theta[0] - theta[1] * sizes)), **style)
      show("x", "h")`,
  },
});

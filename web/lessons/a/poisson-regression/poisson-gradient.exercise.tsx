import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { Curve, type Point, zip } from "../../../marks/index.ts";
import { designOf, designTable } from "../../shared/exercise-data.ts";
import { classification } from "../../shared/exercise-inputs.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

const POISSON = { loss: "glm", family: "poisson" } as const;
const SHOWN_STEPS = [1, 2, 4];

export default defineExercise({
  name: "poissonGradient",
  takes: { theta: "d", X: "n, d", y: "n" },
  gives: "d",
  text: {
    en: {
      title: "The gradient of the Poisson loss",
      task: String.raw`
        The count $y_i$ is Poisson with mean $\mu_i = e^{\theta^\top x_i}$. Apart from a constant, the
        mean negative log-likelihood is
        $$J(\theta) = \frac1n \sum_i (\mu_i - y_i \ln \mu_i).$$
        Return its gradient at 'theta'. Each row of 'X' has its leading 1.`,
      hints: [
        "In terms of its score $z$, one example costs $e^z - yz$.",
        "As in every GLM with its canonical link, average each row times its mean minus its target.",
      ],
      edge: "A count of 0 is an ordinary observation: it pulls its mean down.",
      figure:
        "the fitted curve after 30 steps down your gradient from a flat start, and thinly after 1, 2 and 4. The steps are scaled by the engine's curvature.",
      slips: {
        linear: "the score is compared with the count. The mean is its exponential.",
        extraMean: "there is an extra factor μ. That is the gradient of the squared error.",
      },
    },
    zh: {
      title: "泊松损失的梯度",
      task: String.raw`
        计数 $y_i$ 服从均值为 $\mu_i = e^{\theta^\top x_i}$ 的泊松分布。略去常数，平均负对数似然为
        $$J(\theta) = \frac1n \sum_i (\mu_i - y_i \ln \mu_i).$$
        请返回它在 'theta' 处的梯度。'X' 每行开头已带有 1。`,
      hints: [
        "用得分 $z$ 表示，单个样本的损失是 $e^z - yz$。",
        "与所有采用典范连接函数的广义线性模型一样：每一行乘以“均值减目标值”，再取平均。",
      ],
      edge: "计数为 0 是正常的观测值，它会把均值往下拉。",
      figure:
        "从一条水平线出发，沿你的梯度走 30 步后的拟合曲线；细线是第 1、2、4 步。每一步都按引擎给出的曲率缩放。",
      slips: {
        linear: "你直接拿得分与计数相减了。均值是得分的指数。",
        extraMean: "多乘了一个 μ。那是平方误差的梯度。",
      },
    },
  },
  expected: (engine, theta: Vector, X: Matrix, y: Vector) =>
    engine.evaluate({ ...designTable(X, y), ...POISSON }, theta).gradient,
  input(draws, n) {
    const [theta, X] = classification(draws, n);
    return [theta, X, draws.labels(n, 8)];
  },
  edges: () => [
    [
      [0.5, 1],
      [
        [1, 0],
        [1, 2],
      ],
      [0, 0],
    ],
  ],
  solution: `
    const means = matVec(X, theta).map(Math.exp);
    return scale(1 / y.length, matVec(transpose(X), subtract(means, y)));`,
  alternative: `
    const terms = X.map((x, i) => scale(Math.E ** dot(x, theta) - y[i], x));
    return transpose(terms).map(mean);`,
  slips: {
    sign: ["(means, y)", "(y, means)"],
    mean: ["1 / y.length", "1"],
    linear: [".map(Math.exp)", ""],
    extraMean: ["subtract(means, y)", "multiply(means, subtract(means, y))"],
  },
  figure: {
    given({ result: { fits } }: Shown<typeof lesson>, engine) {
      // A trace of a penalty keeps it invertible where the days do not determine every slope.
      const problem = { ...fits.data, ...POISSON, lambda: 1e-9 };
      const { hessian } = engine.evaluate(problem, fits.poisson.coefficients);
      const { features, columns, target } = fits.data;
      const level = Math.log(engine.summarize(columns[target]).mean);
      return { ...designOf(fits.data), hessian, start: [level, ...features.map(() => 0)] };
    },
    run: (f, { X, y, hessian, start }, { iterate, subtract, scale, solve }) =>
      iterate(start, 30, (theta) => subtract(theta, scale(0.5, solve(hessian, f(theta, X, y))))),
    draw(rows, { state, result }, engine) {
      const budget = result.forecast.curves.poisson.map(([at]) => at);
      const days = { budget, weekend: budget.map(() => Number(state.day === "weekend")) };
      const curveOf = (coefficients: Vector): Point[] => {
        const rule = { kind: "mean", link: "log", coefficients } as const;
        return zip(
          budget,
          engine.predict({ features: result.fits.data.features, rule }, days).values,
        );
      };
      return (
        <>
          {rows.map(
            (theta, step) =>
              SHOWN_STEPS.includes(step) && (
                <Curve key={step} points={curveOf(theta)} width={1.5} />
              ),
          )}
          <YourCurve rows={curveOf(rows[rows.length - 1])} labelAt={0.8} side="left" />
        </>
      );
    },
  },
  python: {
    solution: "return X.T @ (np.exp(X @ theta) - y) / len(y)",
    plot: `
      step = lambda theta, t: theta - np.linalg.solve(page.hessian, poisson_gradient(theta, page.X, page.y)) / 2
      weekdays, budgets = page.X[:, 2] == 0, np.linspace(0, 2.5)
      plt.scatter(page.X[weekdays, 1], page.y[weekdays], s=8, color="gray")
      for theta, style in (iterate(page.start, 30, step)[-1], YOURS), (page.engine[-1], ENGINE):
          plt.plot(budgets, np.exp(theta[0] + theta[1] * budgets), **style)
      show("budget", "visits")`,
  },
});

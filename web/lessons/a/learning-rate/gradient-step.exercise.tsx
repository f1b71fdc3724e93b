import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { designOf, designTable } from "../../shared/exercise-data.ts";
import { regression } from "../../shared/exercise-inputs.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

const ONE_STEP = { method: "gd", maxIterations: 1, tolerance: 0 } as const;

export default defineExercise({
  name: "gradientStep",
  takes: { theta: "d", X: "n, d", y: "n", alpha: "number" },
  gives: "d",
  text: {
    en: {
      title: "A step of gradient descent",
      task: String.raw`
        Return the weights after one step, $\theta - \alpha \nabla J(\theta)$, where
        $J(\theta) = \frac{1}{2n} \sum_i (\theta^\top x_i - y_i)^2$ and the rows of 'X' are the $x_i$,
        each with its leading 1. All the weights move together, by the gradient at the old 'theta'.
        You may call 'squaredGradient' with 'theta', 'X' and 'y'.`,
      hints: ["Work out the whole gradient first. Only then build the new weights from it."],
      edge: "This step size is past 2/λmax. The step should overshoot: do not shorten it.",
      figure:
        "the descent that your step makes. Push α past the limit, and yours should diverge as the engine's does.",
      slips: {
        sign: "the step goes uphill. Subtract the gradient.",
        inPlace:
          "the update is made in place. Take the whole gradient at the old theta, and return a new list.",
        stepOnly: "this is only the move. Add it to theta.",
      },
    },
    zh: {
      title: "梯度下降的一步",
      task: String.raw`
        返回走一步之后的权重 $\theta - \alpha \nabla J(\theta)$，其中 $J(\theta) = \frac{1}{2n} \sum_i (\theta^\top x_i - y_i)^2$，'X' 的各行是 $x_i$，开头已带有 1。所有权重要同时更新，用的都是旧 'theta' 处的梯度。可以调用 'squaredGradient'，参数依次为 'theta'、'X'、'y'。`,
      hints: ["先把整个梯度算完，再用它构造新的权重。"],
      edge: "这个步长超过了 2/λmax。这一步本来就会冲过头，不要把它缩短。",
      figure: "用你的函数一步步下降的轨迹。把 α 推过上限，你的轨迹应当和引擎的一样发散。",
      slips: {
        sign: "这一步走向了上坡。应当减去梯度。",
        inPlace: "更新是原地进行的。应当在旧的 theta 处算出整个梯度，再返回一个新列表。",
        stepOnly: "这只是位移，还要加到 theta 上。",
      },
    },
  },
  expected(engine, start: Vector, X: Matrix, y: Vector, stepSize: number): Vector {
    const problem = { ...designTable(X, y), loss: "squared" } as const;
    return engine.minimize(problem, { ...ONE_STEP, start, stepSize }).coefficients;
  },
  input: (draws, n) => [...regression(draws, n), draws.positive(0.5, 0.125)],
  edges: (draws) => [[...regression(draws, 3), 4]],
  solution: "return subtract(theta, scale(alpha, squaredGradient(theta, X, y)));",
  alternative: `
    const pulls = X.map((x, i) => y[i] - dot(x, theta));
    return transpose(X).map((column, j) => theta[j] + alpha * mean(multiply(column, pulls)));`,
  slips: {
    sign: ["subtract", "add"],
    mean: ["(alpha,", "(alpha * y.length,"],
    inPlace: `
      const next = [...theta];
      for (const j of next.keys()) next[j] -= alpha * squaredGradient(next, X, y)[j];
      return next;`,
    stepOnly: ["subtract(theta,", "subtract(zeros(theta.length),"],
  },
  figure: {
    given: ({ state, result }: Shown<typeof lesson>) => ({
      ...designOf(result.data),
      start: [0, ...state.start],
      alpha: result.stepSize,
      steps: result.now.step,
    }),
    run: (f, { X, y, start, alpha, steps }, { iterate }) =>
      iterate(start, steps, (theta) => f(theta, X, y, alpha)),
    draw: (rows) => <YourCurve rows={rows.map((theta) => theta.slice(1))} isPath />,
  },
  python: {
    solution: "return theta - alpha * squared_gradient(theta, X, y)",
    plot: `
      step = lambda theta, t: gradient_step(theta, page.X, page.y, page.alpha)
      plt.plot(*iterate(page.start, page.steps, step)[:, 1:].T, **YOURS)
      plt.plot(*page.engine[:, 1:].T, ".-", **ENGINE)
      show("θ₁", "θ₂")`,
  },
});

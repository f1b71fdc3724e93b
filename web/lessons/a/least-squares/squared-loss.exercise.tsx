import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { designOf, designTable } from "../../shared/exercise-data.ts";
import { regression } from "../../shared/exercise-inputs.ts";
import { latticePoints, YourContours, YourLabel } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";
import { planesOf } from "./planes.ts";

export default defineExercise({
  name: "squaredLoss",
  takes: { theta: "d", X: "n, d", y: "n" },
  gives: "number",
  text: {
    en: {
      title: "The squared loss",
      task: String.raw`
        Return the cost of the weights 'theta',
        $$J(\theta) = \frac{1}{2n} \sum_{i=1}^n (\theta^\top x_i - y_i)^2.$$
        Each row of 'X' is one $x_i$. It already starts with the 1 that the intercept multiplies.`,
      hints: [
        String.raw`First make the vector of errors, $r = X\theta - y$.`,
        String.raw`The sum of its squares is $r^\top r$.`,
      ],
      edge: "Here the errors cancel in a sum, yet their squares do not.",
      figure:
        "your cost at the knob, and the curve where your cost equals the engine's there. It should pass through the knob.",
      slips: {
        half: "the factor 1/2 is missing.",
        squareOfSum: "the errors are added and then squared. Square each one first.",
      },
    },
    zh: {
      title: "平方损失",
      task: String.raw`
        返回权重 'theta' 的代价
        $$J(\theta) = \frac{1}{2n} \sum_{i=1}^n (\theta^\top x_i - y_i)^2.$$
        'X' 的每一行是一个 $x_i$，开头已经带有与截距相乘的 1。`,
      hints: [
        String.raw`先算出误差向量 $r = X\theta - y$。`,
        String.raw`它的平方和就是 $r^\top r$。`,
      ],
      edge: "这里各误差相加恰好抵消，但它们的平方不会抵消。",
      figure: "你算出的拖动点处的代价，以及你的代价等于引擎在该点之值的等高线。它应当穿过拖动点。",
      slips: {
        half: "漏掉了系数 1/2。",
        squareOfSum: "你先求和再平方了。应当先把每个误差平方。",
      },
    },
  },
  expected: (engine, theta: Vector, X: Matrix, y: Vector) =>
    engine.evaluate({ ...designTable(X, y), loss: "squared" }, theta).value,
  input: (draws, n) => regression(draws, n),
  edges: () => [
    [
      [1, 1],
      [
        [1, 0],
        [1, 2],
      ],
      [2, 2],
    ],
  ],
  solution: `
    const errors = subtract(matVec(X, theta), y);
    return dot(errors, errors) / (2 * y.length);`,
  alternative: "return mean(X.map((x, i) => 0.5 * (y[i] - dot(x, theta)) ** 2));",
  slips: {
    mean: ["(2 * y.length)", "2"],
    half: ["(2 * y.length)", "y.length"],
    squareOfSum: ["dot(errors, errors)", "sum(errors) ** 2"],
  },
  figure: {
    given: ({ state, result }: Shown<typeof lesson>) => ({
      ...designOf(result.data.table),
      thetas: [[...state.theta], ...latticePoints(planesOf(result.data).lines, 31)],
    }),
    run: (f, { X, y, thetas }) => [thetas.map((theta) => f(theta, X, y))],
    draw: ([[here, ...values]], { state, result }) => (
      <>
        <YourContours
          {...planesOf(result.data).lines}
          values={values}
          levels={[result.mine.value]}
        />
        <YourLabel at={state.theta} value={here} />
      </>
    ),
  },
  python: {
    solution: "return np.mean((X @ theta - y) ** 2) / 2",
    plot: `
      costs = np.array([squared_loss(theta, page.X, page.y) for theta in page.thetas])
      draw_contours(page.thetas[1:], costs[1:], page.engine[0, 1:], [0.05, 0.2, 0.5, 1, 2])
      show("θ₀", "θ₁")`,
  },
});

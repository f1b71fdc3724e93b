import { defineExercise, type Shown, type Vector } from "../../../kit/index.ts";
import { tableOf } from "../../shared/exercise-data.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "polynomialFeatures",
  takes: { x: "number", degree: "integer" },
  gives: "degree + 1",
  text: {
    en: {
      title: "Polynomial features",
      task: String.raw`
        Return the row of the design matrix for one input, $(1, x, x^2, \dots, x^k)$, where $k$ is
        'degree'. With these features, a linear model draws a polynomial.`,
      hints: [
        "Entry $k$ is $x^k$, for $k$ from 0 up to and including $k$. A power is written with two stars.",
      ],
      edge: "The constant feature is always there: at degree 0, and at x = 0.",
      figure: "the engine's weights applied to your features. Change the degree.",
      slips: {
        intercept: "the leading 1, which carries the intercept, is forgotten.",
        short: "the highest power is missing. There are degree + 1 features.",
        reversed: "the powers run downwards. Start from the 1.",
        caret: "^ is not a power in this language. Use **.",
      },
    },
    zh: {
      title: "多项式特征",
      task: String.raw`
        返回一个输入在设计矩阵中对应的那一行 $(1, x, x^2, \dots, x^k)$，其中 $k$ 即 'degree'。有了这些特征，线性模型就能画出多项式。`,
      hints: ["第 $k$ 项是 $x^k$，$k$ 从 0 取到 $k$（含 $k$）。乘方用两个星号表示。"],
      edge: "常数特征始终存在：次数为 0 时如此，x = 0 时也如此。",
      figure: "把引擎的权重作用在你的特征上得到的曲线。试着改变次数。",
      slips: {
        intercept: "漏掉了开头对应截距的 1。",
        short: "少了最高次项。特征一共有 degree + 1 个。",
        reversed: "次数是从高到低排的。应当从 1 开始。",
        caret: "在这门语言里 ^ 不是乘方，请用 **。",
      },
    },
  },
  expected(engine, x: number, degree: number): Vector {
    const { columns, features } = engine.expand(tableOf([[x]]), { kind: "polynomial", degree });
    return [1, ...features.map((name) => columns[name][0])];
  },
  input: (draws, degree) => [draws.number(), degree],
  edges: () => [
    [2, 0],
    [0, 2],
    [-0.5, 12],
  ],
  solution: "return range(degree + 1).map((k) => x ** k);",
  alternative: `
    const powers = [1];
    while (powers.length <= degree) powers.push(x * powers.at(-1));
    return powers;`,
  slips: {
    intercept: ["x ** k)", "x ** k).slice(1)"],
    short: ["degree + 1", "degree"],
    reversed: ["x ** k", "x ** (degree - k)"],
    caret: ["**", "^"],
  },
  figure: {
    given: ({ state, result }: Shown<typeof lesson>) => ({
      points: result.data.points,
      xs: result.curve.map(([x]) => x),
      weights: result.now.weights,
      degree: state.degree,
    }),
    run: (f, { xs, weights, degree }, { sum }) =>
      xs.map((x) => [x, sum(f(x, degree).map((feature, k) => feature * (weights[k] ?? 0)))]),
    draw: (rows) => <YourCurve rows={rows} labelAt={0.45} side="right" />,
  },
  python: {
    solution: "return x ** np.arange(degree + 1)",
    plot: `
      plt.scatter(*page.points.T, color="gray")
      plt.plot(page.xs, [polynomial_features(x, page.degree) @ page.weights for x in page.xs], **YOURS)
      plt.plot(*page.engine.T, **ENGINE)
      plt.ylim(-2.6, 2.6)
      show("x", "y")`,
  },
});

import { defineExercise, type Shown, type Vector } from "../../../kit/index.ts";
import { linspace } from "../../../marks/index.ts";
import { tableOf } from "../../shared/exercise-data.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "predict",
  takes: { theta: "d + 1", x: "d" },
  gives: "number",
  text: {
    en: {
      title: "A prediction",
      task: String.raw`
        Return the linear model's prediction for one example,
        $$h(x) = \theta_0 + \theta_1 x_1 + \dots + \theta_d x_d.$$
        'x' holds only the $d$ features. 'theta' is one longer, and starts with the intercept.`,
      hints: ["Put a 1 in front of the features, and the whole formula is one inner product."],
      edge: "Every feature is 0 here, so only the intercept is left.",
      figure:
        "the price that your function predicts for each area. Drag the line, and yours follows.",
      slips: {
        misaligned: "each feature meets the wrong weight. The first feature goes with theta[1].",
        interceptLast: "the intercept is the first entry of theta, not the last.",
      },
    },
    zh: {
      title: "做一次预测",
      task: String.raw`
        返回线性模型对一个样本的预测值
        $$h(x) = \theta_0 + \theta_1 x_1 + \dots + \theta_d x_d.$$
        'x' 只含 $d$ 个特征；'theta' 比它多一项，第一项是截距。`,
      hints: ["在特征前面补一个 1，整个式子就是一个内积。"],
      edge: "这里所有特征都是 0，只剩下截距。",
      figure: "你的函数对各个面积预测的房价。拖动直线，你的结果会跟着变。",
      slips: {
        misaligned: "特征与权重错位了。第一个特征应当乘 theta[1]。",
        interceptLast: "截距是 theta 的第一项，不是最后一项。",
      },
    },
  },
  expected(engine, theta: Vector, x: Vector): number {
    const { features, columns } = tableOf([x]);
    const rule = { kind: "mean", coefficients: theta } as const;
    return engine.predict({ features, rule }, columns).values[0];
  },
  input: (draws, d) => [draws.vector(d + 1), draws.vector(d)],
  edges: (draws) => [[draws.vector(3), [0, 0]]],
  solution: "return dot(theta, [1, ...x]);",
  alternative: "return x.reduce((h, value, j) => h + theta[j + 1] * value, theta[0]);",
  slips: {
    intercept: ["[1,", "[0,"],
    misaligned: ["[1, ...x]", "[...x, 0]"],
    interceptLast: ["[1, ...x]", "[...x, 1]"],
  },
  figure: {
    given: ({ result: { price } }: Shown<typeof lesson>) => ({
      theta: price.theta,
      houses: price.data.points,
      areas: linspace(price.plane.x, 23),
    }),
    run: (f, { theta, areas }) => areas.map((area) => [area, f([...theta], [area])]),
    draw: (rows) => <YourCurve rows={rows} labelAt={0.8} />,
  },
  python: {
    solution: "return theta[0] + theta[1:] @ x",
    plot: `
      plt.scatter(*page.houses.T, s=8, color="gray")
      plt.plot(page.areas, [predict(page.theta, np.array([area])) for area in page.areas], **YOURS)
      plt.plot(*page.engine.T, **ENGINE)
      show("area", "price")`,
  },
});

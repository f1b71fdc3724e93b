import { defineExercise, type Shown, type Vector } from "../../../kit/index.ts";
import { linspace } from "../../../marks/index.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "localWeights",
  takes: { x: "n", query: "number", tau: "number" },
  gives: "n",
  text: {
    en: {
      title: "Local weights",
      task: String.raw`
        'x' holds the training inputs. Return their weights for a prediction at $q$, the 'query':
        $$w_i \propto \exp\Bigl(-\frac{(x_i - q)^2}{2\tau^2}\Bigr),$$
        scaled so that they add up to 1.`,
      hints: [
        "Work out the height of the bell at each input, then divide by the sum of the heights.",
      ],
      edge: "A narrow bell gives nearly all the weight to the nearest point, and a wide one shares it equally.",
      figure: "the curve of local lines fitted with your weights. Change τ.",
      slips: {
        sign: "the sign of the exponent is reversed, so the farthest points count most.",
        unscaled: "the weights do not add up to 1. Divide by their sum.",
        width: "the exponent's denominator should be 2τ²: both the 2 and the square.",
        widthUnsquared: "τ is not squared. The exponent's denominator is 2τ².",
      },
    },
    zh: {
      title: "局部权重",
      task: String.raw`
        'x' 是各训练样本的输入。返回在查询点 $q$（即 'query'）处做预测时它们的权重
        $$w_i \propto \exp\Bigl(-\frac{(x_i - q)^2}{2\tau^2}\Bigr),$$
        并归一化，使权重之和为 1。`,
      hints: ["先算出钟形曲线在每个输入处的高度，再除以这些高度之和。"],
      edge: "钟形很窄时，权重几乎全给最近的点；很宽时，各点平分。",
      figure: "用你的权重逐点拟合局部直线所得的曲线。试着改变 τ。",
      slips: {
        sign: "指数的符号反了，越远的点权重反而越大。",
        unscaled: "权重之和不是 1。要除以它们的总和。",
        width: "指数的分母应当是 2τ²，系数 2 和平方都不能少。",
        widthUnsquared: "τ 没有平方。指数的分母是 2τ²。",
      },
    },
  },
  expected(engine, x: Vector, query: number, tau: number): Vector {
    const rule = { kind: "local", points: x.map((value) => [value]), targets: x, tau } as const;
    return engine.localFit({ features: ["x"], rule }, [query]).weights;
  },
  input: (draws, n) => [[2.5, ...draws.vector(n, 2)], draws.number(1), 1 + draws.positive(1)],
  edges: () => [
    [[0, 0.5, 1], 0.375, 0.125],
    [[0, 0.5, 1], 0, 100],
  ],
  solution: `
    const heights = x.map((value) => Math.exp(-((value - query) ** 2) / (2 * tau ** 2)));
    return scale(1 / sum(heights), heights);`,
  alternative: `
    const logs = x.map((value) => -0.5 * ((value - query) / tau) ** 2);
    return logs.map((own) => 1 / sum(logs.map((other) => Math.exp(other - own))));`,
  slips: {
    sign: ["exp(-", "exp("],
    unscaled: ["scale(1 / sum(heights), heights)", "heights"],
    width: ["2 * tau ** 2", "tau ** 2"],
    widthUnsquared: ["2 * tau ** 2", "2 * tau"],
  },
  figure: {
    given: ({ state, result: { training } }: Shown<typeof lesson>) => ({
      x: training.columns.x,
      y: training.columns.y,
      tau: state.tau,
      queries: linspace([0, 1], 101),
    }),
    // The weighted line through the weighted means. The 1e-13 lays it flat where one point is alone.
    run: (f, { x, y, tau, queries }, { dot, sum, multiply }) =>
      queries.map((query) => {
        const w = f(x, query, tau);
        const average = (values: number[]): number => dot(w, values) / sum(w);
        const [centre, height] = [average(x), average(y)];
        const offsets = x.map((value) => value - centre);
        const slope = average(multiply(offsets, y)) / (average(multiply(offsets, offsets)) + 1e-13);
        return [query, height + slope * (query - centre)];
      }),
    draw: (rows) => <YourCurve rows={rows} labelAt={0.45} side="right" />,
  },
  python: {
    solution: `
      heights = np.exp(-((x - query) ** 2) / (2 * tau**2))
      return heights / heights.sum()`,
    plot: `
      def local_line(query):
          w = local_weights(page.x, query, page.tau)
          return np.polyfit(page.x - query, page.y, 1, w=np.sqrt(w))[1]

      plt.scatter(page.x, page.y, s=12, color="gray")
      plt.plot(page.queries, [local_line(query) for query in page.queries], **YOURS)
      plt.plot(*page.engine.T, **ENGINE)
      show("x", "y")`,
  },
});

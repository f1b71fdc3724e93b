import { defineExercise, type Shown, type Vector } from "../../../kit/index.ts";
import { tableOf } from "../../shared/exercise-data.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "standardize",
  takes: { x: "n" },
  gives: "n",
  text: {
    en: {
      title: "Standardizing a feature",
      task: String.raw`
        'x' is one feature's column. Return the values $(x_i - \bar x) / s$, where $\bar x$ is the
        mean and $s^2 = \frac1n \sum_i (x_i - \bar x)^2$. If all the values are equal, return zeros.`,
      hints: ["Centre the column first. Then $s$ is the root of the mean square of what is left."],
      edge: "Only a constant column gives zeros. One of small numbers is scaled like any other, so add nothing to s.",
      figure:
        "how fast gradient descent finishes on the columns that your function makes. It should match the standardized run.",
      slips: {
        sample: "the variance is divided by n − 1. Here it is divided by n.",
        variance: "this divides by the variance. Take its square root.",
        uncentred: "the mean is not subtracted from the result.",
        constant: "a constant column gives 0/0. Treat it apart.",
      },
    },
    zh: {
      title: "特征的标准化",
      task: String.raw`
        'x' 是某个特征的一整列。返回各个 $(x_i - \bar x) / s$，其中 $\bar x$ 是均值，$s^2 = \frac1n \sum_i (x_i - \bar x)^2$。如果所有值都相等，就返回全 0。`,
      hints: ["先把这一列减去均值，$s$ 就是所得各值的均方根。"],
      edge: "只有常数列的答案才全是 0。数值很小的列也要照常缩放，所以不要给 s 加任何小量。",
      figure: "在你的函数处理过的各列上，梯度下降收敛得有多快。它应当与标准化后的那条曲线重合。",
      slips: {
        sample: "方差除以了 n − 1。这里应当除以 n。",
        variance: "除以的是方差，还要开平方。",
        uncentred: "结果没有减去均值。",
        constant: "常数列会得到 0/0，需要单独处理。",
      },
    },
  },
  expected: (engine, x: Vector): Vector =>
    engine.standardize(tableOf(x.map((value) => [value]))).columns.x0,
  input: (draws, n) => [[4, ...draws.vector(n)]],
  edges: () => [[[3, 3, 3]], [[0.001, 0.001, -0.002]]],
  solution: `
    // Rounding can leave a constant column a tiny deviation, so compare the values themselves.
    if (x.every((value) => value === x[0])) return zeros(x.length);
    const centre = mean(x);
    const centred = x.map((value) => value - centre);
    const deviation = Math.sqrt(dot(centred, centred) / x.length);
    return scale(1 / deviation, centred);`,
  alternative: `
    const m = sum(x) / x.length;
    const s = Math.sqrt(mean(multiply(x, x)) - m * m) || 1;
    return x.map((value) => (value - m) / s);`,
  slips: {
    sample: ["/ x.length", "/ (x.length - 1)"],
    variance: ["Math.sqrt", ""],
    uncentred: ["deviation, centred)", "deviation, x)"],
    constant: ["value === x[0]", "false"],
  },
  figure: {
    given: ({ result: { others } }: Shown<typeof lesson>) => ({
      columns: others.raw.data.features.map((name) => others.raw.data.columns[name]),
    }),
    run: (f, { columns }) => columns.map((column) => f(column)),
    draw([area, bedrooms], { result: { others } }, engine) {
      const { data, trace } = others.raw;
      const columns = { ...data.columns, area, bedrooms };
      const problem = { ...data, columns, loss: "squared" } as const;
      const stepSize = engine.spectrum(engine.evaluate(problem).hessian).stepLimit / 2;
      const run = engine.forecast(problem, { stepSize, steps: trace.map(({ step }) => step) });
      const rows = run.trace.slice(1).map(({ step, gap }) => [step, gap / run.trace[0].gap]);
      return <YourCurve rows={rows} labelAt={0.6} side="right" />;
    },
  },
  python: {
    solution: `
      if np.all(x == x[0]):
          return np.zeros_like(x)
      return (x - x.mean()) / x.std()`,
    plot: `
      plt.plot(*[standardize(column) for column in page.columns], "o", **YOURS)
      plt.plot(*page.engine, "+", **ENGINE)
      show("area", "bedrooms")`,
  },
});

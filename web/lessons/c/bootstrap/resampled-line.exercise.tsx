import { defineExercise, type Shown, type Vector } from "../../../kit/index.ts";
import { YourBoundary } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "resampledLine",
  takes: { x: "n", y: "n", u: "n" },
  gives: "2",
  text: {
    en: {
      title: "One bootstrap resample",
      task: String.raw`
        Draw one resample of the $n$ points $(x_i, y_i)$, and return the intercept and slope of its
        least-squares line, in that order. The random numbers are given: each entry of 'u' lies in
        $[0, 1)$ and picks row $\lfloor n u \rfloor$, counting from 0. The rows picked have at least two
        different $x$.`,
      hints: [
        "Make the list of row numbers first, and use the same list for both columns.",
        String.raw`With the resample's own means, the slope is $\sum (x - \bar x)(y - \bar y) / \sum (x - \bar x)^2$, and the line passes through $(\bar x, \bar y)$.`,
      ],
      edge: "Here one row is picked three times, and must count three times.",
      figure: "your line for the resample on show. Step through the resamples to see it follow.",
      slips: {
        unpaired: "only y is resampled. A row's x and y must stay together.",
        distinct: "repeated rows are dropped. A row counts as often as it is picked.",
        original: "this is the line of the original sample.",
      },
    },
    zh: {
      title: "一次自助重抽样",
      task: String.raw`
        对 $n$ 个点 $(x_i, y_i)$ 做一次重抽样，依次返回其最小二乘直线的截距和斜率。随机数已经给出：'u' 的每个元素都在 $[0, 1)$ 内，它抽中第 $\lfloor n u \rfloor$ 行（从 0 数起）。抽中的各行至少有两个不同的 $x$。`,
      hints: [
        "先列出抽中的行号，两列数据都按这同一组行号来取。",
        String.raw`用重抽样本自己的均值，斜率是 $\sum (x - \bar x)(y - \bar y) / \sum (x - \bar x)^2$，直线经过 $(\bar x, \bar y)$。`,
      ],
      edge: "这里有一行被抽中三次，就必须算三次。",
      figure: "你为当前这次重抽样算出的直线。逐次播放，看它是否跟得上。",
      slips: {
        unpaired: "只对 y 做了重抽样。同一行的 x 和 y 不能拆开。",
        distinct: "重复的行被去掉了。一行抽中几次就要算几次。",
        original: "这是原样本的直线。",
      },
    },
  },
  expected(engine, x: Vector, y: Vector, u: Vector) {
    const rows = u.map((share) => Math.floor(share * x.length));
    const columns = { x: rows.map((row) => x[row]), y: rows.map((row) => y[row]) };
    return engine.fit({ columns, formula: "y ~ x", model: { kind: "ols" } }).coefficients;
  },
  input(draws, size) {
    const n = size + 2;
    const x = Array.from({ length: n }, (_, i) => i - 1);
    // The first and last rows are always picked, so there is a line.
    const others = draws.labels(size, 16).map((sixteenths) => sixteenths / 16);
    return [x, draws.vector(n), [15 / 16, ...others, 0]];
  },
  edges: () => [
    [
      [0, 1, 2, 3, 4],
      [1, 3, 2, 5, 4],
      [0.25, 0, 0.25, 0.875, 0.25],
    ],
  ],
  solution: `
    const rows = u.map((share) => Math.floor(share * x.length));
    const xs = rows.map((row) => x[row]);
    const ys = rows.map((row) => y[row]);
    const centre = mean(xs);
    const centred = xs.map((value) => value - centre);
    const slope = dot(centred, ys) / dot(centred, centred);
    return [mean(ys) - slope * centre, slope];`,
  alternative: `
    const copies = zeros(x.length);
    for (const share of u) copies[Math.floor(share * x.length)] += 1;
    const weighted = multiply(copies, x);
    const moments = [[x.length, sum(weighted)], [sum(weighted), dot(weighted, x)]];
    return solve(moments, [dot(copies, y), dot(weighted, y)]);`,
  slips: {
    unpaired: ["rows.map((row) => x[row])", "x"],
    distinct: [
      "u.map((share) => Math.floor(share * x.length))",
      "[...new Set(u.map((share) => Math.floor(share * x.length)))]",
    ],
    original: ["u.map((share) => Math.floor(share * x.length))", "range(x.length)"],
  },
  figure: {
    given({ result: { data, copies, count, current } }: Shown<typeof lesson>) {
      if (count > 0 && !current) return null;
      const u = copies.flatMap((times, row) =>
        Array<number>(times).fill((row + 0.5) / copies.length),
      );
      return { x: data.table.columns.x, y: data.targets, u };
    },
    run: (f, { x, y, u }) => [f(x, y, u)],
    draw: ([[intercept, slope]]) => <YourBoundary coefficients={[intercept, slope, -1]} />,
  },
  python: {
    solution: `
      rows = np.floor(u * len(x)).astype(int)
      centred = x[rows] - x[rows].mean()
      slope = centred @ y[rows] / (centred @ centred)
      return np.array([y[rows].mean() - slope * x[rows].mean(), slope])`,
    plot: `
      ends = np.array([page.x.min(), page.x.max()])
      plt.scatter(page.x, page.y, s=8, color="gray")
      for line, style in (resampled_line(page.x, page.y, page.u), YOURS), (page.engine[0], ENGINE):
          plt.plot(ends, line[0] + line[1] * ends, **style)
      show("x", "y")`,
  },
});

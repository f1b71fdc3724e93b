import { defineExercise, type Matrix, memo, type Shown, type Vector } from "../../../kit/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { signedRowsOf, tableOf, toEngineOrder } from "../../shared/exercise-data.ts";
import { YourBoundary } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";
import { type Run, train } from "./training.ts";

/** The row of each visit in the figure's own run. */
const visits = memo((engine, run: Run, last: number): number[] =>
  train(engine, run, last, { every: 1 }).trace.flatMap(({ row }) => row ?? []),
);

export default defineExercise({
  name: "averagedPerceptron",
  takes: { X: "n, d", s: "n", epochs: "integer" },
  gives: "d + 1",
  text: {
    en: {
      title: "The averaged perceptron",
      task: String.raw`
        Start from $\theta = (w, b) = 0$, with the bias last. Visit the rows of 'X' in the order given,
        'epochs' times over, and never stop early. At each visit apply the perceptron's update: if
        $s\,(w^\top x + b) \le 0$, add $s\,x$ to $w$ and $s$ to $b$. Return the mean of $\theta$ as it stands
        after each visit, mistake or not. The rows hold only features, and the labels 's' are $\pm 1$.
        You may call 'perceptronUpdate'.`,
      hints: [
        "Keep a running sum of the weights. There are $n$ times 'epochs' visits to divide by.",
      ],
      edge: "This run is long. Whether the weights go round for ever or come to rest, every visit counts in the average.",
      figure:
        "your average after the same visits as the engine's. Move the step slider, or sort the examples.",
      slips: {
        last: "these are the last weights, not their average.",
        mean: "the factor 1/n is missing. Divide the sum by the number of visits, n × epochs.",
        updatesOnly:
          "only the weights after a mistake are averaged. Each counts for as long as it survives.",
        before: "the weights are counted before each visit. Count them after it.",
      },
    },
    zh: {
      title: "平均感知机",
      task: String.raw`
        从 $\theta = (w, b) = 0$ 出发（偏置在最后），按给定顺序访问 'X' 的各行，共 'epochs' 轮，不要提前停止。每次访问都执行感知机更新：若 $s\,(w^\top x + b) \le 0$，就给 $w$ 加上 $s\,x$，给 $b$ 加上 $s$。不论是否分错，每次访问之后都记下 $\theta$，最后返回它们的平均值。各行只含特征，标签 's' 为 $\pm 1$。可以调用 'perceptronUpdate'。`,
      hints: ["边训练边累加权重。最后除以访问的总次数，即 $n$ 乘 'epochs'。"],
      edge: "这里训练的轮数很多。无论权重是一直循环还是不再变化，每次访问都要计入平均。",
      figure: "经过与引擎相同的访问后，你算出的平均权重。试着移动步数滑块，或把样本按类别排序。",
      slips: {
        last: "这是最后的权重，不是平均值。",
        mean: "漏掉了 1/n。总和应当除以访问次数 n × epochs。",
        updatesOnly: "你只平均了分错之后的权重。每组权重存活多久，就要计入多少次。",
        before: "你在每次访问之前记下了权重。应当在访问之后记。",
      },
    },
  },
  expected(engine, X: Matrix, s: Vector, epochs: number): Vector {
    // A fit needs both classes, so there is one more row, which the order leaves out.
    const table = tableOf([...X, X[0]], [...s, -s[0]]);
    const visits = { order: [...s.keys()], epochs };
    const model = { kind: "perceptron", variant: "averaged", ...visits } as const;
    return biasLast(engine.fit({ ...table, model }).coefficients);
  },
  input: (draws, n) => [draws.matrix(n + 1, Math.min(n, 2)), draws.signs(n + 1), Math.min(n, 3)],
  edges: () => [
    [[[0], [1], [2]], [1, -1, 1], 20],
    [[[1], [-1]], [1, -1], 10],
  ],
  solution: `
    let theta = zeros(X[0].length + 1);
    let total = theta;
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const [i, x] of X.entries()) {
        theta = perceptronUpdate(theta, x, s[i]);
        total = add(total, theta);
      }
    }
    return scale(1 / (epochs * X.length), total);`,
  alternative: `
    const visits = epochs * s.length;
    let [theta, average] = [zeros(X[0].length + 1), zeros(X[0].length + 1)];
    for (const t of range(visits)) {
      const step = scale(s[t % s.length], [...X[t % s.length], 1]);
      if (dot(theta, step) > 0) continue;
      theta = add(theta, step);
      average = add(average, scale(1 - t / visits, step));
    }
    return average;`,
  slips: {
    last: ["scale(1 / (epochs * X.length), total)", "theta"],
    mean: ["(epochs * X.length)", "epochs"],
    updatesOnly: `
      const seen = [zeros(X[0].length + 1)];
      for (const t of range(epochs * s.length)) {
        const next = perceptronUpdate(seen.at(-1), X[t % s.length], s[t % s.length]);
        if (next !== seen.at(-1)) seen.push(next);
      }
      return transpose(seen.slice(1)).map(mean);`,
    before: [", total);", ", subtract(total, theta));"],
  },
  figure: {
    given({ result: { training, run, last, step } }: Shown<typeof lesson>, engine) {
      const order = visits(engine, run, last).slice(0, step);
      return step > 0 ? { ...signedRowsOf(training), order } : null;
    },
    run: (f, { X, s, order }) => [
      f(
        order.map((i) => X[i]),
        order.map((i) => s[i]),
        1,
      ),
    ],
    draw: ([theta]) => <YourBoundary coefficients={toEngineOrder(theta)} labelAt={0.75} />,
  },
  python: {
    solution: `
      theta, seen = np.zeros(X.shape[1] + 1), []
      for _ in range(epochs):
          for x, label in zip(X, s):
              theta = perceptron_update(theta, x, label)
              seen.append(theta)
      return np.mean(seen, axis=0)`,
    plot: `
      order = page.order.astype(int)
      draw_classes(page.X, page.s)
      draw_boundary(averaged_perceptron(page.X[order], page.s[order], 1), YOURS)
      draw_boundary(page.engine[0], ENGINE)
      show("x₁", "x₂")`,
  },
});

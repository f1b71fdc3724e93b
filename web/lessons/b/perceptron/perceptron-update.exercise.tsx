import { defineExercise, type Shown, type Vector } from "../../../kit/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { signedRowsOf, tableOf, toEngineOrder } from "../../shared/exercise-data.ts";
import { YourBoundary } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "perceptronUpdate",
  takes: { theta: "d + 1", x: "d", s: "number" },
  gives: "d + 1",
  text: {
    en: {
      title: "The perceptron's update",
      task: String.raw`
        'theta' is $(w_1, \dots, w_d, b)$, with the bias last. 'x' holds only the $d$ features, and the
        label 's' is $-1$ or $+1$. If $s\,(w^\top x + b) \le 0$, the example is a mistake: add $s\,x$ to
        $w$ and $s$ to $b$. Return the weights after this example, changed or not.`,
      hints: [
        "Put a 1 after the features. Then the score is one inner product, and the update one sum.",
      ],
      edge: "The score is exactly 0 here. That counts as a mistake, or the run could never leave θ = 0.",
      figure:
        "the line that your perceptron reaches after as many updates, on the same deck. Step through it, or shuffle.",
      slips: {
        sign: "the update has the wrong sign. It adds s·x.",
        intercept:
          "the bias is forgotten. It moves by s, like the weight of a feature that is always 1.",
        tie: "a score of 0 is let pass. The test is ≤ 0.",
        always: "the weights move even when the example is right.",
      },
    },
    zh: {
      title: "感知机的更新",
      task: String.raw`
        'theta' 是 $(w_1, \dots, w_d, b)$，偏置在最后。'x' 只含 $d$ 个特征，标签 's' 为 $-1$ 或 $+1$。若 $s\,(w^\top x + b) \le 0$，就算分错：给 $w$ 加上 $s\,x$，给 $b$ 加上 $s$。无论是否更新，都返回处理完这个样本后的权重。`,
      hints: ["在特征后面补一个 1。这样得分就是一个内积，更新就是一次向量加法。"],
      edge: "这里得分恰好为 0。这也算分错，否则算法永远离不开 θ = 0。",
      figure: "按同样的样本顺序，你的感知机更新同样次数后得到的直线。可以单步查看，或者重新洗牌。",
      slips: {
        sign: "更新的符号反了。应当加上 s·x。",
        intercept: "漏掉了偏置。它相当于恒为 1 的特征的权重，每次要加上 s。",
        tie: "得分为 0 时没有更新。判断条件是 ≤ 0。",
        always: "样本分对时权重也被更新了。",
      },
    },
  },
  expected(engine, theta: Vector, x: Vector, s: number): Vector {
    // A fit needs both classes, so there is a second row, which it never reaches.
    const visit = { order: "listed", maxIterations: 1, start: toEngineOrder(theta) } as const;
    const model = { kind: "perceptron", ...visit } as const;
    return biasLast(engine.fit({ ...tableOf([x, x], [s, -s]), model }).coefficients);
  },
  input: (draws, d) => [draws.vector(d + 1), draws.vector(d), draws.signs(1)[0]],
  edges: () => [
    [[0, 0, 0], [1, 2], 1],
    [[1, -1, 1], [1, 2], -1],
  ],
  solution: `
    const input = [...x, 1];
    const isMistake = s * dot(theta, input) <= 0;
    return isMistake ? add(theta, scale(s, input)) : theta;`,
  alternative: `
    const [w, b] = [theta.slice(0, -1), theta.at(-1)];
    if (Math.sign(dot(w, x) + b) === s) return [...w, b];
    return [...w.map((weight, j) => weight + s * x[j]), b + s];`,
  slips: {
    sign: ["add(", "subtract("],
    intercept: ["scale(s, input)", "scale(s, [...x, 0])"],
    tie: ["<= 0", "< 0"],
    always: ["isMistake ?", "true ?"],
    inPlace: ["add(theta, scale(s, input))", "Object.assign(theta, add(theta, scale(s, input)))"],
  },
  figure: {
    given({ result: { table, order, step } }: Shown<typeof lesson>) {
      const { X, s } = signedRowsOf(table);
      return { X: order.map((i) => X[i]), s: order.map((i) => s[i]), updates: step };
    },
    // Round the deck, until there are enough updates or a whole pass makes none.
    run: (f, { X, s, updates }) => {
      const path = [[0, 0, 0]];
      for (
        let i = 0, quiet = 0;
        path.length <= updates && quiet < s.length;
        i = (i + 1) % s.length
      ) {
        const now = path[path.length - 1];
        const next = f([...now], X[i], s[i]);
        quiet = String(next) === String(now) ? quiet + 1 : 0;
        if (quiet === 0) path.push(next);
      }
      return path;
    },
    draw: (rows) => (
      <YourBoundary coefficients={toEngineOrder(rows[rows.length - 1])} labelAt={0.1} />
    ),
  },
  python: {
    solution: `
      x = np.append(x, 1)
      return theta + s * x if s * (theta @ x) <= 0 else theta`,
    plot: `
      theta = np.zeros(3)
      for epoch in range(100):
          for x, s in zip(page.X, page.s):
              theta = perceptron_update(theta, x, s)
      draw_classes(page.X, page.s)
      draw_boundary(theta, YOURS)
      draw_boundary(page.engine[-1], ENGINE)
      show("x₁", "x₂")`,
  },
});

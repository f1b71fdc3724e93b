import { defineExercise, type Shown } from "../../../kit/index.ts";
import { linspace } from "../../../marks/index.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import { softThreshold } from "./budget.ts";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "softThreshold",
  takes: { z: "number", threshold: "number" },
  gives: "number",
  text: {
    en: {
      title: "The soft threshold",
      task: String.raw`
        Return the $\beta$ that minimizes $(\beta - z)^2 + 2c\,|\beta|$, where $c \ge 0$ is
        'threshold'. This is one step of coordinate descent for the lasso, with $c = \lambda/2$.`,
      hints: [
        String.raw`For $\beta > 0$ the derivative vanishes at $z - c$, which is positive only if $z > c$.`,
        "Take $c$ off the size of $z$, stop at 0, and put the sign back.",
      ],
      edge: "Here z is no further from 0 than the threshold, so the answer is exactly 0.",
      figure: "your function at the present threshold. It should be flat across the grey band.",
      slips: {
        hard: "this is the hard threshold. A value that survives must also move towards 0.",
        overshoot: "a small value is pushed through 0 to the other side. It should stop there.",
        unsigned: "the sign of z is lost.",
      },
    },
    zh: {
      title: "软阈值",
      task: String.raw`
        返回使 $(\beta - z)^2 + 2c\,|\beta|$ 最小的 $\beta$，其中 $c \ge 0$ 即 'threshold'。取 $c = \lambda/2$，这就是 Lasso 坐标下降的一步。`,
      hints: [
        String.raw`$\beta > 0$ 时，导数在 $z - c$ 处为零，而它只有在 $z > c$ 时才是正数。`,
        "从 $z$ 的绝对值中减去 $c$，减到 0 为止，再补上原来的符号。",
      ],
      edge: "这里 z 的绝对值不超过阈值，所以答案恰好是 0。",
      figure: "你的函数在当前阈值下的图像。它在灰色带内应当是平的。",
      slips: {
        hard: "这是硬阈值。保留下来的值也要向 0 移动。",
        overshoot: "较小的值被推过了 0，跑到了另一侧。到 0 就应当停下。",
        unsigned: "丢掉了 z 的符号。",
      },
    },
  },
  expected: softThreshold,
  input: (draws) => [draws.number(4), draws.positive(2)],
  edges: () => [
    [0.5, 1],
    [-1, 1],
  ],
  solution: "return Math.sign(z) * Math.max(Math.abs(z) - threshold, 0);",
  alternative: "return z - Math.min(Math.max(z, -threshold), threshold);",
  slips: {
    hard: "return Math.abs(z) > threshold ? z : 0;",
    overshoot: "return z - Math.sign(z) * threshold;",
    unsigned: ["Math.sign(z) * ", ""],
  },
  figure: {
    given: ({ result }: Shown<typeof lesson>) => ({
      inputs: linspace([-4.5, 4.5], 181),
      threshold: result.threshold,
    }),
    run: (f, { inputs, threshold }) => inputs.map((z) => [z, f(z, threshold)]),
    draw: (rows) => <YourCurve rows={rows} labelAt={0.2} side="above" />,
  },
  python: {
    solution: "return np.sign(z) * max(abs(z) - threshold, 0)",
    plot: `
      plt.plot(page.inputs, [soft_threshold(z, page.threshold) for z in page.inputs], **YOURS)
      plt.plot(*page.engine.T, **ENGINE)
      show("z", "β")`,
  },
});

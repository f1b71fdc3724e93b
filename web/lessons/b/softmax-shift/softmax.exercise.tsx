import { defineExercise, type Shown, type Vector } from "../../../kit/index.ts";
import { type Point, Segments } from "../../../marks/index.ts";
import { YourLabel } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "softmax",
  takes: { z: "K" },
  gives: "K",
  text: {
    en: {
      title: "A stable softmax",
      task: String.raw`
        Turn the scores 'z' into the probabilities $p_k = e^{z_k} / \sum_j e^{z_j}$. The answer must
        be right even when the scores are near $\pm 1000$, or 1000 apart.`,
      hints: [
        "Subtracting one number from every score changes no probability.",
        "Subtract the largest score. Then no exponent is positive, and one term of the sum is 1.",
      ],
      edge: "The exponential of a score like this does not fit in a floating-point number.",
      figure:
        "your probabilities, as a stroke on each bar where the maximum is subtracted first. Drag the lift c.",
      slips: {
        sign: "the sign of the scores is reversed, so the lowest one wins.",
        overflow:
          "an exponential overflows, or all of them vanish. Subtract the largest score first.",
        unscaled: "the answer does not add up to 1. Divide by the sum.",
      },
    },
    zh: {
      title: "数值稳定的 softmax",
      task: String.raw`
        把得分 'z' 变成概率 $p_k = e^{z_k} / \sum_j e^{z_j}$。即使得分在 $\pm 1000$ 附近，或彼此相差 1000，结果也必须正确。`,
      hints: [
        "所有得分同时减去一个数，概率不变。",
        "减去最大的得分。这样所有指数都不为正，而且求和中必有一项是 1。",
      ],
      edge: "这样的得分取指数后，超出了浮点数的表示范围。",
      figure: "你算出的概率，画成“先减去最大值”图中各柱上的一道横线。试着拖动平移量 c。",
      slips: {
        sign: "得分的符号反了，最低分反而胜出。",
        overflow: "指数函数溢出了，或者全部下溢为 0。请先减去最大的得分。",
        unscaled: "结果之和不是 1。要除以总和。",
      },
    },
  },
  expected: (engine, z: Vector): Vector => engine.softmax(z).probabilities,
  input: (draws, size) => [draws.vector(size + 1)],
  edges: () => [
    [[1000, 1001, 1002]],
    [[-1000, -1001, -1002]],
    [[-1000, 0, 1000]],
    [[5, 1000, -20]],
  ],
  solution: `
    const largest = Math.max(...z);
    const powers = z.map((score) => Math.exp(score - largest));
    return scale(1 / sum(powers), powers);`,
  alternative: "return z.map((own) => 1 / sum(z.map((other) => Math.exp(other - own))));",
  slips: {
    sign: ["score - largest", "Math.min(...z) - score"],
    overflow: ["score - largest", "score"],
    unscaled: ["scale(1 / sum(powers), powers)", "powers"],
  },
  figure: {
    given: ({ result }: Shown<typeof lesson>) => ({ scores: result.scores }),
    // A class whose probability is not a number gets an empty row.
    run: (f, { scores }) => f(scores).map((p) => (Number.isFinite(p) ? [p] : [])),
    draw(rows) {
      const ends = (side: number): Point[] =>
        rows.flatMap((row, k) => row.map((p): Point => [k + side, p]));
      const isRuined = rows.some((row) => row.length === 0);
      return (
        <>
          <Segments from={ends(-0.36)} to={ends(0.36)} width={8} />
          <YourLabel at={[1, 0.85]} value={isRuined ? "“NaN”" : undefined} side="above" />
        </>
      );
    },
  },
  python: {
    solution: `
      powers = np.exp(z - z.max())
      return powers / powers.sum()`,
    plot: `
      classes = [f"z = {score:g}" for score in page.scores]
      plt.bar(classes, softmax(page.scores), **YOURS)
      plt.plot(classes, page.engine[:, 0], "o", **ENGINE)
      show("", "p")`,
  },
});

import { defineExercise, type Shown, type Vector } from "../../../kit/index.ts";
import { type Point, Segments } from "../../../marks/index.ts";
import { YourLabel } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "crossEntropyGradient",
  takes: { z: "K", label: "integer" },
  gives: "K",
  text: {
    en: {
      title: "The gradient of cross-entropy",
      task: String.raw`
        One example has the scores 'z', and its true class is 'label', counted from 0. Its loss is
        $-\ln p_{\text{label}}$, where $p$ is the softmax of the scores. Return the derivative of that
        loss by each score. The scores may be near $\pm 1000$; you may call 'softmax'.`,
      hints: [
        String.raw`The loss is $\ln \sum_j e^{z_j} - z_{\text{label}}$. Differentiate each term.`,
        "The first term gives $p_k$. The second gives $-1$ for the true class, and 0 for the others.",
      ],
      edge: "The model is sure and wrong here. The gradient does not fade: it reaches −1 and +1.",
      figure:
        "minus your gradient, drawn from the top of each bar. Each stroke should end on its target.",
      slips: {
        sign: "the sign is reversed. Target minus probability is the pull, which is minus the gradient.",
        trueOnly: "only the true class has a slope. Raising any other score also raises the loss.",
        noTarget: "these are the probabilities. Subtract 1 for the true class.",
      },
    },
    zh: {
      title: "交叉熵的梯度",
      task: String.raw`
        某个样本的各类得分为 'z'，真实类别为 'label'（从 0 开始编号）。它的损失是 $-\ln p_{\text{label}}$，其中 $p$ 是得分的 softmax。返回这个损失对每个得分的导数。得分可能在 $\pm 1000$ 附近；可以调用 'softmax'。`,
      hints: [
        String.raw`损失等于 $\ln \sum_j e^{z_j} - z_{\text{label}}$，逐项求导即可。`,
        "第一项给出 $p_k$；第二项对真实类别给出 $-1$，对其他类别给出 0。",
      ],
      edge: "这里模型自信地判错了。梯度不会消失，而是达到 −1 和 +1。",
      figure: "你的负梯度，从每根柱的顶端画起。每一道都应当恰好止于目标值。",
      slips: {
        sign: "符号反了。目标值减概率是拉力，也就是负梯度。",
        trueOnly: "只有真实类别有导数。提高其他类别的得分同样会增大损失。",
        noTarget: "这只是概率。真实类别还要减 1。",
      },
    },
  },
  expected: (engine, z: Vector, label: number): Vector =>
    engine.softmax(z, label).crossEntropy.gradient,
  input: (draws, size) => [draws.vector(size + 1), draws.labels(1, size + 1)[0]],
  edges: () => [[[1000, 0, -1000], 2]],
  solution: "return softmax(z).map((p, k) => p - (k === label ? 1 : 0));",
  alternative: `
    const gradient = softmax(z);
    gradient[label] = -sum(gradient.filter((_, k) => k !== label));
    return gradient;`,
  slips: {
    sign: ["p - (k === label ? 1 : 0)", "(k === label ? 1 : 0) - p"],
    trueOnly: ["? 1 : 0", "? 1 : p"],
    noTarget: "return softmax(z);",
    overflow: ["softmax(z)", "z.map((score) => Math.exp(score) / sum(z.map(Math.exp)))"],
  },
  figure: {
    given: ({ result: { update } }: Shown<typeof lesson>) => ({
      scores: update.before.scores,
      label: update.label,
    }),
    run: (f, { scores, label }) => [f(scores, label)],
    draw([gradient], { result: { update } }) {
      const tops = update.before.probabilities.map((p, k): Point => [k, p]);
      const ends = tops.map(([k, p]): Point => [k, p - (gradient[k] ?? 0)]);
      return (
        <>
          <Segments from={tops} to={ends} width={14} />
          <YourLabel at={[0.5, 0.85]} side="centre" />
        </>
      );
    },
  },
  python: {
    solution: "return softmax(z) - np.eye(len(z))[label]",
    plot: `
      classes = [str(k) for k in range(len(page.scores))]
      plt.bar(classes, cross_entropy_gradient(page.scores, page.label), **YOURS)
      plt.plot(classes, page.engine[0], "o", **ENGINE)
      show("k", "∂L/∂z")`,
  },
});

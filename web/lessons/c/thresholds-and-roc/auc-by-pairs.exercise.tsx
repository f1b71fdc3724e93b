import { defineExercise, type Engine, type Shown, type Vector } from "../../../kit/index.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

/** Up to `most` of these sorted scores, evenly spaced, each with the share that comes before it. */
function spaced(scores: number[], most: number): number[][] {
  const count = Math.min(scores.length, most);
  return Array.from({ length: count }, (_, k) => {
    const share = (k + 0.5) / count;
    return [share, scores[Math.floor(share * scores.length)]];
  });
}

export default defineExercise({
  name: "aucByPairs",
  takes: { positives: "m", negatives: "k" },
  gives: "number",
  text: {
    en: {
      title: "AUC by pairs",
      task: `
        'positives' holds the scores of the positive examples, and 'negatives' those of the negative
        ones. Neither is empty or sorted. Of all the pairs of one positive and one negative, return the
        share in which the positive has the higher score. A tie counts half.`,
      hints: [
        "No threshold is needed. Compare every positive with every negative.",
        String.raw`Add 1 for a win and $\frac12$ for a tie, then divide by the $mk$ pairs.`,
      ],
      edge: "Here some positives and negatives have the same score.",
      figure:
        "Your AUC of the positives against one negative at a time, from the highest down. That traces the ROC curve.",
      slips: {
        reversed: "the classes are swapped, so this is 1 − AUC.",
        tiesLose: "a tie counts as 0. It should count half.",
        tiesWin: "a tie counts as 1. It should count half.",
        rows: "it divides by the number of examples. Divide by the number of pairs.",
      },
    },
    zh: {
      title: "逐对比较求 AUC",
      task: `
        'positives' 是各正例的得分，'negatives' 是各负例的得分，两者都非空，也都没有排序。在“一个正例、一个负例”的所有配对中，返回正例得分更高的配对所占的比例。得分相同算半对。`,
      hints: [
        "不需要阈值，把每个正例与每个负例比较一次即可。",
        String.raw`胜记 1，平记 $\frac12$，最后除以配对总数 $mk$。`,
      ],
      edge: "这里有些正例与负例得分相同。",
      figure: "按得分从高到低每次取一个负例，用你的函数求正例对它的 AUC，连起来就是 ROC 曲线。",
      slips: {
        reversed: "两类弄反了，算出的是 1 − AUC。",
        tiesLose: "得分相同被记成了 0，应当记一半。",
        tiesWin: "得分相同被记成了 1，应当记一半。",
        rows: "除以了样本数，应当除以配对数。",
      },
    },
  },
  expected(engine: Engine, positives: Vector, negatives: Vector) {
    const labels = [...positives.map(() => 1), ...negatives.map(() => 0)];
    return engine.roc(labels, [...positives, ...negatives]).auc;
  },
  input: (draws, size) => [draws.vector(size).map((score) => score + 1), draws.vector(size + 1)],
  edges: () => [
    [
      [2, 1],
      [1, 0],
    ],
    [
      [1, 1],
      [1, 1, 1],
    ],
  ],
  solution: `
    let wins = 0;
    for (const positive of positives) {
      for (const negative of negatives) {
        if (positive > negative) wins += 1;
        if (positive === negative) wins += 0.5;
      }
    }
    return wins / (positives.length * negatives.length);`,
  alternative: `
    const signs = positives.flatMap((p) => negatives.map((q) => Math.sign(p - q)));
    return (1 + mean(signs)) / 2;`,
  slips: {
    reversed: ["positive > negative", "positive < negative"],
    tiesLose: ["wins += 0.5", "wins += 0"],
    tiesWin: ["wins += 0.5", "wins += 1"],
    rows: ["length * negatives", "length + negatives"],
  },
  figure: {
    given: ({ result: { scored } }: Shown<typeof lesson>) => ({
      positives: spaced(scored.positives, 200).map(([, score]) => score),
      negatives: spaced(scored.negatives, 100),
    }),
    run: (f, { positives, negatives }) =>
      negatives.map(([share, score]) => [share, f(positives, [score])]),
    draw: (rows) => <YourCurve rows={rows} />,
  },
  python: {
    solution: `
      gaps = positives[:, None] - negatives[None, :]
      return np.mean(gaps > 0) + np.mean(gaps == 0) / 2`,
    plot: `
      shares, scores = page.negatives.T
      recalls = [auc_by_pairs(page.positives, np.array([score])) for score in scores]
      plt.plot(shares, recalls, **YOURS)
      plt.plot(*page.engine.T, **ENGINE)
      show("FPR", "TPR")`,
  },
});

import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import { edgeFeature, nodeFeature, START, TAGS } from "./corpus.ts";
import type lesson from "./lesson.tsx";
import { pathOf } from "./paths.tsx";

export default defineExercise({
  name: "viterbi",
  takes: { emission: "T, K", transition: "K, K", start: "K" },
  gives: "T",
  text: {
    en: {
      title: "Viterbi's algorithm",
      task: `
        A sentence has $T$ words, and there are $K$ tags, numbered from 0. A tagging earns
        'start[k]' if its first tag is $k$, 'emission[t][k]' if word $t$ has tag $k$, and
        'transition[j][k]' each time that tag $k$ follows tag $j$. Return the tags of the tagging with the
        highest total. There are no ties, and one sentence is far too long to try every tagging.`,
      hints: [
        "For each word and tag, keep the best total of any path that ends there. It comes from one of the $K$ totals at the word before.",
        "Also keep which tag it came from, or the path itself. Then read off the winner at the last word.",
      ],
      edge: "The best tagging need not start with the best first tag, and its total may be negative. A long sentence has too many to list.",
      figure: "the path that your function picks through the trellis. Step through the training.",
      slips: {
        greedy:
          "each word takes its best tag and never looks back. A later word can overturn that choice.",
        transposed: "the transitions are read backwards. The row is the earlier tag.",
        noStart: "the start scores are left out.",
        reversed: "the tags come out last first. Reverse them.",
      },
    },
    zh: {
      title: "维特比算法",
      task: `
        句子有 $T$ 个词，词性共 $K$ 种，从 0 开始编号。一种标注的得分由三部分相加：第一个词性为 $k$ 时得 'start[k]'；第 $t$ 个词标为 $k$ 时得 'emission[t][k]'；词性 $j$ 后面紧跟词性 $k$ 时得 'transition[j][k]'。返回总分最高的词性序列。不会出现平局；其中一个句子很长，无法穷举所有标注。`,
      hints: [
        "对每个词的每种词性，记下以它结尾的路径的最高总分。它必定来自前一个词的 $K$ 个总分之一。",
        "同时记下它来自哪个词性（或者整条路径），最后从末尾的词读出最优路径。",
      ],
      edge: "最优标注不一定从最好的第一个词性开始，总分也可能是负数；而长句的标注多得无法穷举。",
      figure: "你的函数在网格图中选出的路径。可以单步查看训练过程。",
      slips: {
        greedy: "每个词都取当前最好的词性，不再回头。后面的词可能推翻这个选择。",
        transposed: "转移矩阵用反了。行对应的是前一个词性。",
        noStart: "漏掉了起始得分。",
        reversed: "词性是从后往前排的，需要反转。",
      },
    },
  },
  expected(engine, emission: Matrix, transition: Matrix, start: Vector): Vector {
    const tagger = { words: emission.length, tags: start.length, transitions: true };
    return engine.tag(tagger, [...emission, ...transition, start].flat(), [...emission.keys()])
      .tags;
  },
  // The fine steps keep totals from tying.
  input(draws, length) {
    const [tags, step] = length < 4 ? [2, 0.125] : [3, 1 / 32];
    return [
      draws.matrix(length, tags, 3, step),
      draws.matrix(tags, tags, 3, step),
      draws.vector(tags, 3, step),
    ];
  },
  edges: (draws) => [
    [
      [
        [1, 0],
        [0, 0],
      ],
      [
        [0, 1],
        [5, 0],
      ],
      [0, 0],
    ],
    [
      [
        [-3, -2],
        [-4, -1],
      ],
      [
        [-1, -2],
        [-3, -1],
      ],
      [-1, -1],
    ],
    [draws.matrix(40, 3, 3, 1 / 64), draws.matrix(3, 3, 3, 1 / 64), draws.vector(3)],
  ],
  solution: `
    // For each tag, the best path that ends in it, and its total.
    let totals = add(start, emission[0]);
    let paths = start.map((_, k) => [k]);
    for (const scores of emission.slice(1)) {
      const options = transpose(transition).map((into) => add(totals, into));
      paths = options.map((from, k) => [...paths[argmax(from)], k]);
      totals = options.map((from, k) => Math.max(...from) + scores[k]);
    }
    return paths[argmax(totals)];`,
  // It breaks ties the opposite way to the engine, so by passing it shows that the inputs have none.
  alternative: `
    const ahead = [emission.at(-1)];
    for (const scores of emission.slice(0, -1).reverse()) {
      ahead.unshift(add(scores, transition.map((from) => Math.max(...add(from, ahead[0])))));
    }
    const tags = [];
    for (const scores of ahead) {
      const totals = add(transition[tags.at(-1)] ?? start, scores);
      tags.push(totals.lastIndexOf(Math.max(...totals)));
    }
    return tags;`,
  slips: {
    greedy: `
      const tags = [];
      for (const scores of emission) tags.push(argmax(add(transition[tags.at(-1)] ?? start, scores)));
      return tags;`,
    transposed: ["transpose(transition)", "transition"],
    noStart: ["add(start, emission[0])", "emission[0]"],
    reversed: ["[argmax(totals)]", "[argmax(totals)].reverse()"],
  },
  figure: {
    given({ state, result: { sentences, current, before } }: Shown<typeof lesson>) {
      const tags = [...TAGS.keys()];
      const after = (previous: number): Vector =>
        tags.map((tag) => (state.transitions ? before[edgeFeature(previous, tag)] : 0));
      // The weights are whole numbers. These small handicaps break their ties as the engine does.
      const emission = sentences[current].words.map((word, t) =>
        tags.map((tag) => before[nodeFeature(word, tag)] - tag / 4 ** (t + 1)),
      );
      return { emission, transition: tags.map(after), start: after(START) };
    },
    run: (f, { emission, transition, start }) => [f(emission, transition, start)],
    draw: ([tags]) => <YourCurve rows={pathOf(tags)} labelAt={0} />,
  },
  python: {
    solution: `
      totals, back = start + emission[0], []
      for scores in emission[1:]:
          options = totals[:, None] + transition
          back.append(options.argmax(axis=0))
          totals = options.max(axis=0) + scores
      tags = [totals.argmax()]
      for came_from in reversed(back):
          tags.insert(0, came_from[tags[0]])
      return np.array(tags)`,
    plot: `
      plt.plot(viterbi(page.emission, page.transition, page.start), **YOURS)
      plt.plot(page.engine[0], "o-", **ENGINE)
      plt.xticks(range(len(page.emission)))
      plt.yticks([0, 1], ["N", "V"])
      show("t", "")`,
  },
});

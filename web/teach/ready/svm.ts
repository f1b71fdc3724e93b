import { percent, ready } from "./assignment.ts";

const tex = String.raw;
const STREET = {
  lesson: "max-margin",
  state: { line: [0.6, 1, -0.3], shake: 0 },
  hidden: ["shake"],
};
const SOFT = {
  lesson: "soft-margin",
  state: { C: 0.1 },
  locked: ["C"],
  conceal: "results" as const,
};

export const svm = ready({ en: "Support vector machines", zh: "支持向量机作业" }, [
  {
    ...STREET,
    kind: "goal",
    key: { quantity: "own", relation: "atLeast", target: "best", ...percent(20) },
    prompt: {
      en: tex`**Turn and shift your line** to make the street between the classes as wide as you can. Its margin $\gamma$ must be at least 80% of the widest possible.`,
      zh: tex`请**转动并平移你的直线**，让两类之间的间隔带尽量宽。间隔 $\gamma$ 须达到最大间隔的 80% 以上。`,
    },
    explanation: {
      en: "The widest street touches both classes, and cannot be turned either way without narrowing.",
      zh: "最宽的间隔带两侧都贴着样本点，而且无论朝哪边转都会变窄。",
    },
  },
  {
    ...STREET,
    kind: "number",
    key: { target: "best", ...percent(0.5) },
    prompt: {
      en: tex`Find the two or three points that hold the widest street in place. Take their coordinates from your data, under the figure, and work out the greatest margin $\gamma$, which is half of the street's width. Give three significant digits.`,
      zh: tex`找出撑住最宽间隔带的两三个点（支持向量），从图下方的数据中查出它们的坐标，算出最大间隔 $\gamma$，即间隔带宽度的一半。保留三位有效数字。`,
    },
    explanation: {
      en: tex`With two points on one kerb, $2\gamma$ is the distance from the third to the line through them. With one on each, it is the distance between the two.`,
      zh: tex`若一条边线上有两个点，$2\gamma$ 就是第三个点到这两点连线的距离；若两侧各有一个点，$2\gamma$ 就是这两点间的距离。`,
    },
  },
  {
    ...SOFT,
    kind: "number",
    key: { target: "halfWidth", ...percent(0.5) },
    prompt: {
      en: tex`These classes overlap, so some points must pay for being inside the street. With a solver, and your data as they are (not standardized), minimize $$\tfrac12 \|w\|^2 + C \sum_i \xi_i, \qquad C = 0.1.$$ What is the street's half-width $1/\|w\|$, to three significant digits?`,
      zh: tex`这两类样本有重叠，总有一些点要为落入间隔带付出代价。请用求解器在你的原始数据上（不做标准化）最小化 $$\tfrac12 \|w\|^2 + C \sum_i \xi_i, \qquad C = 0.1,$$ 求间隔带的半宽 $1/\|w\|$，保留三位有效数字。`,
    },
  },
  {
    ...SOFT,
    kind: "number",
    key: { target: "slack", ...percent(1) },
    prompt: {
      en: tex`For that same fit, a point's slack is $\xi_i = \max(0,\ 1 - s_i f(x_i))$, where $s_i = \pm 1$ is its class. What is the total slack $\sum_i \xi_i$, to three significant digits?`,
      zh: tex`仍用上一步的拟合结果。每个点的松弛变量为 $\xi_i = \max(0,\ 1 - s_i f(x_i))$，其中 $s_i = \pm 1$ 表示类别。求松弛量之和 $\sum_i \xi_i$，保留三位有效数字。`,
    },
    explanation: {
      en: "Every point inside the street has some slack, and a misclassified one has more than 1.",
      zh: "落在间隔带内的点都有松弛量，分错的点松弛量大于 1。",
    },
  },
  {
    lesson: "kernels",
    hidden: ["brush"],
    conceal: "nothing",
    kind: "text",
    prompt: {
      en: "One class rings the other. Try each kernel, then make the Gaussian one narrower and narrower. What happens to the two accuracies and to the number of support vectors, and why?",
      zh: "一类样本环绕着另一类。请逐一试用各个核函数，再把高斯核调得越来越窄。两种准确率和支持向量的个数各有什么变化？为什么？",
    },
  },
]);

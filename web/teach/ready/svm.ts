import { percent, ready } from "./assignment.ts";

const tex = String.raw;
const STREET = {
  lesson: "max-margin",
  state: { line: [0.6, 1, -0.3], shake: 0 },
  hidden: ["shake"],
};
const SOFT = { lesson: "soft-margin", state: { C: 10 } };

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
    kind: "goal",
    key: { quantity: "halfWidth", relation: "near", target: 2, ...percent(10) },
    prompt: {
      en: "These classes overlap, so some points must pay for being inside the street. **Set the price $C$** so that the street's half-width is within 10% of 2.",
      zh: "这两类样本有重叠，总有一些点要为落入间隔带付出代价。请**调整惩罚系数 $C$**，使间隔带的半宽与 2 相差不超过 10%。",
    },
    explanation: {
      en: "A lower price makes slack cheaper, so the street widens and takes in more points.",
      zh: "$C$ 越小，松弛的代价越低，间隔带就越宽，落入其中的点也越多。",
    },
  },
  {
    lesson: "kernels",
    state: { kernel: "linear", gamma: 1000 },
    hidden: ["brush"],
    kind: "goal",
    key: { quantity: "testAccuracy", relation: "atLeast", target: 0.98, tolerance: 0 },
    prompt: {
      en: "One class rings the other. **Choose a kernel**, and its narrowness if it has one, so that the SVM classifies at least 98% of new points correctly.",
      zh: "一类样本环绕着另一类。请**选择核函数**（必要时调整它的宽窄），使支持向量机在新数据上的准确率不低于 98%。",
    },
    explanation: {
      en: "No line separates rings. A quadratic kernel does, and so does a Gaussian one, unless it is so narrow that it only memorizes the points.",
      zh: "直线分不开两个圆环。二次核可以，高斯核也可以，但核太窄就只是记住了训练样本。",
    },
  },
  {
    ...SOFT,
    kind: "text",
    prompt: {
      en: "Move $C$ from one end to the other, and watch the number of support vectors. Describe what happens, and explain it. Which points could be deleted without moving the boundary?",
      zh: "把 $C$ 从一端调到另一端，观察支持向量个数的变化，描述并解释你看到的现象。删去哪些点不会改变决策边界？",
    },
  },
]);

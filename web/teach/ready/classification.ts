import { percent, ready } from "./assignment.ts";

const tex = String.raw;
const FIXED_LINE = {
  lesson: "decision-boundary",
  state: { line: [0.5, 1.5, -0.25] },
  locked: ["line"],
  conceal: "results" as const,
};
const BLOBS = { lesson: "log-odds", state: { line: [2.2, 1], length: 0.5 } };

export const classification = ready({ en: "Linear classification", zh: "线性分类作业" }, [
  {
    ...FIXED_LINE,
    kind: "number",
    key: { target: "errors", tolerance: 0 },
    prompt: {
      en: tex`Your 40 points are linearly separable, but not by this classifier: it predicts $y = 1$ where the score $f(x) = 1.5x_1 - 0.25x_2 + 0.5$ is positive. Save your data from under the figure. How many of the points does it get wrong?`,
      zh: tex`你抽到的 40 个点是线性可分的，但下面这个分类器分不开它们：得分 $f(x) = 1.5x_1 - 0.25x_2 + 0.5$ 为正时预测 $y = 1$。请在图的下方保存你的数据，数一数它分错了几个点。`,
    },
  },
  {
    ...FIXED_LINE,
    kind: "number",
    key: { target: "hinge", ...percent(0.2) },
    prompt: {
      en: tex`Keep the score $f(x) = 1.5x_1 - 0.25x_2 + 0.5$, and let $s_i = +1$ where $y_i = 1$ and $s_i = -1$ where $y_i = 0$. Work out the mean hinge loss $$\frac1n \sum_i \max\bigl(0,\ 1 - s_i f(x_i)\bigr)$$ to four significant digits.`,
      zh: tex`得分函数仍为 $f(x) = 1.5x_1 - 0.25x_2 + 0.5$；$y_i = 1$ 时记 $s_i = +1$，$y_i = 0$ 时记 $s_i = -1$。请计算平均合页损失（hinge loss）$$\frac1n \sum_i \max\bigl(0,\ 1 - s_i f(x_i)\bigr),$$ 保留四位有效数字。`,
    },
    explanation: {
      en: "A point on the right side still pays if its margin is under 1.",
      zh: "即使分类正确，只要间隔小于 1，这个点仍然有损失。",
    },
  },
  {
    ...BLOBS,
    kind: "goal",
    key: { quantity: "loss", relation: "atMost", target: "least", ...percent(1) },
    prompt: {
      en: "Fit a logistic regression by hand. **Move the 0.5 line and set the length of $w$** until the mean loss is within 1% of the least possible.",
      zh: "请手动拟合逻辑回归：**移动概率为 0.5 的直线，并调整 $w$ 的长度**，使平均损失比最小值高出不超过 1%。",
    },
    explanation: {
      en: "The line settles which class is predicted, and the length of $w$ how confidently. The loss depends on both.",
      zh: "直线决定预测哪一类，$w$ 的长度决定预测有多大把握，损失与两者都有关。",
    },
  },
  {
    ...BLOBS,
    kind: "number",
    key: { target: "least", ...percent(0.1) },
    prompt: {
      en: tex`Now fit the same data with a solver, with an intercept and no penalty. What is the least mean loss $$J = -\frac1n \sum_i \bigl[y_i \ln p_i + (1 - y_i) \ln (1 - p_i)\bigr]?$$ Give four significant digits.`,
      zh: tex`再用求解器拟合同一份数据（含截距，不加惩罚项），求平均损失 $$J = -\frac1n \sum_i \bigl[y_i \ln p_i + (1 - y_i) \ln (1 - p_i)\bigr]$$ 的最小值，保留四位有效数字。`,
    },
  },
  {
    ...BLOBS,
    kind: "text",
    prompt: {
      en: "Lengthening $w$ changes no predicted class, yet past some length the loss rises. Explain why. What would happen instead on the separable points of step 1?",
      zh: "加长 $w$ 不会改变任何一个点的预测类别，可是超过一定长度后损失反而上升，为什么？如果换成第 1 步那份线性可分的数据，又会怎样？",
    },
  },
]);

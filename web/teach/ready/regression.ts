import { percent, ready } from "./assignment.ts";

const tex = String.raw;
const HOUSES = {
  lesson: "supervised-learning",
  state: { ownLine: true, showTumours: false },
  hidden: ["showTumours"],
};

export const regression = ready({ en: "Linear regression", zh: "线性回归作业" }, [
  {
    ...HOUSES,
    kind: "goal",
    key: { quantity: "lineLoss", relation: "atMost", target: "leastLoss", ...percent(0.5) },
    prompt: {
      en: "The chart shows your own 200 houses. **Drag the line** until its loss is within 0.5% of the least that any line can reach. You are not told that least loss, so watch which moves still lower yours.",
      zh: "图中是你抽到的 200 套房子。请**拖动直线**，使它的损失比最小可能的损失高出不超过 0.5%。最小损失不会显示，请留意朝哪个方向调整还能让损失下降。",
    },
    explanation: {
      en: "The loss is a bowl with one bottom. Once neither raising nor tilting the line lowers it, you are there.",
      zh: "损失曲面是只有一个最低点的碗。当平移和转动直线都不能再降低损失时，就到了最低点。",
    },
  },
  {
    ...HOUSES,
    kind: "number",
    key: { target: "bestSlope", ...percent(0.2) },
    prompt: {
      en: tex`Now find the slope exactly. Save your data from under the figure, and work out the least-squares slope of price $y$ on area $x$: $$\hat\theta_1 = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2}.$$ Give four significant digits.`,
      zh: tex`下面求斜率的精确值。请在图的下方保存你的数据，计算房价 $y$ 对面积 $x$ 的最小二乘斜率：$$\hat\theta_1 = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2}.$$ 保留四位有效数字。`,
    },
  },
  {
    ...HOUSES,
    kind: "number",
    key: { target: "bestIntercept", tolerance: 0.06 },
    prompt: {
      en: tex`Set the derivative of the loss in the intercept $\theta_0$ to zero, and use what it tells you to find $\hat\theta_0$ for your houses. Give one decimal place, and do not round the slope on the way.`,
      zh: tex`令损失对截距 $\theta_0$ 的偏导数为零，由此求出你这份数据的 $\hat\theta_0$，保留一位小数。计算过程中不要对斜率做舍入。`,
    },
    explanation: {
      en: tex`The residuals must sum to zero, so the line passes through the mean: $\hat\theta_0 = \bar y - \hat\theta_1 \bar x$.`,
      zh: tex`残差之和必须为零，所以直线经过均值点：$\hat\theta_0 = \bar y - \hat\theta_1 \bar x$。`,
    },
  },
  {
    lesson: "outliers",
    conceal: "results",
    hidden: ["rival"],
    kind: "number",
    key: { target: "slope", tolerance: 0.006 },
    prompt: {
      en: tex`Most of these points lie near the line $y = 2 + 3x$, but five are outliers. From your data, work out the least-squares slope through **all** of the points, to two decimal places.`,
      zh: tex`图中大多数点落在直线 $y = 2 + 3x$ 附近，但有五个离群点。请根据你的数据，计算用**全部**点拟合的最小二乘斜率，保留两位小数。`,
    },
  },
  {
    lesson: "outliers",
    conceal: "results",
    hidden: ["rival"],
    kind: "text",
    prompt: {
      en: "Why can five points move the least-squares line so far? Name a loss under which they would move it less, and say why, in three or four sentences.",
      zh: "区区五个点，为什么能把最小二乘直线拉得这么偏？请举出一种受它们影响较小的损失函数，用三四句话说明理由。",
    },
  },
]);

import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { designOf, designTable } from "../../shared/exercise-data.ts";
import { widthFor } from "../../shared/exercise-inputs.ts";
import { YourBoundary } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "normalEquation",
  takes: { X: "n, d", y: "n" },
  gives: "d",
  text: {
    en: {
      title: "The normal equation",
      task: String.raw`
        Return the least-squares weights: the $\theta$ with $X^\top X\,\theta = X^\top y$. Each row of
        'X' already has its leading 1, and the columns are independent.`,
      hints: [
        "Form the matrix on the left and the vector on the right, then solve the system. You need no inverse.",
      ],
      edge: "Here y is perpendicular to every column, so its projection is 0.",
      figure: "the line that your function fits. Drag the points.",
      slips: {
        diagonal:
          "each column is fitted alone. That is right only when the columns are perpendicular.",
        oneSided: "only one side of the equation is divided by n.",
        intercept: "the intercept is forgotten. Keep the column of ones in X.",
      },
    },
    zh: {
      title: "正规方程",
      task: String.raw`
        返回最小二乘权重，即满足 $X^\top X\,\theta = X^\top y$ 的 $\theta$。'X' 每行开头已带有 1，且各列线性无关。`,
      hints: ["先算出左边的矩阵和右边的向量，再解线性方程组。不必求逆。"],
      edge: "这里 y 与每一列都垂直，所以它的投影是 0。",
      figure: "你的函数拟合出的直线。试着拖动数据点。",
      slips: {
        diagonal: "你对每一列单独做了拟合。只有各列互相垂直时才能这样做。",
        oneSided: "方程只有一边除以了 n。",
        intercept: "漏掉了截距。X 中全为 1 的那一列要保留。",
      },
    },
  },
  expected: (engine, X: Matrix, y: Vector): Vector =>
    engine.optimum({ ...designTable(X, y), loss: "squared" }).coefficients,
  input: (draws, size) => [draws.design(size + 1, widthFor(size)), draws.vector(size + 1)],
  edges: () => [
    [
      [
        [1, 0],
        [1, 1],
        [1, 2],
      ],
      [1, -2, 1],
    ],
  ],
  solution: `
    const columns = transpose(X);
    return solve(matMul(columns, X), matVec(columns, y));`,
  alternative: `
    const d = X[0].length;
    const curvature = range(d).map((j) => range(d).map((k) => mean(X.map((x) => x[j] * x[k]))));
    return scale(-1, solve(curvature, squaredGradient(zeros(d), X, y)));`,
  slips: {
    diagonal: "return transpose(X).map((column) => dot(column, y) / dot(column, column));",
    oneSided: ["matVec(columns, y)", "scale(1 / y.length, matVec(columns, y))"],
    intercept: `
      const columns = transpose(X).slice(1);
      return [0, ...solve(matMul(columns, transpose(columns)), matVec(columns, y))];`,
  },
  figure: {
    given: ({ result }: Shown<typeof lesson>) => designOf(result.table),
    run: (f, { X, y }) => [f(X, y)],
    draw: ([[intercept, slope]]) => (
      <YourBoundary coefficients={[intercept, slope, -1]} labelAt={0.62} />
    ),
  },
  python: {
    solution: "return np.linalg.solve(X.T @ X, X.T @ y)",
    plot: `
      plt.scatter(page.X[:, 1], page.y, color="gray")
      plt.plot(page.X[:, 1], page.X @ normal_equation(page.X, page.y), **YOURS)
      plt.plot(page.X[:, 1], page.X @ page.engine[0], **ENGINE)
      show("x", "y")`,
  },
});

import { defineExercise, type Matrix, type Shown, type Vector } from "../../../kit/index.ts";
import { tableOf } from "../../shared/exercise-data.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";
import { DEGREES } from "./scores.ts";

/** Rows times folds times squared columns: what a fit written with plain loops has to do. */
const MOST_WORK = 400_000;

export default defineExercise({
  name: "kFoldError",
  takes: { X: "n, d", y: "n", folds: "n" },
  gives: "number",
  text: {
    en: {
      title: "The K-fold loop",
      task: String.raw`
        Return the cross-validated error of least squares,
        $$\frac1n \sum_{i=1}^n \big(y_i - \theta_{-k(i)}^\top x_i\big)^2.$$
        'folds' gives each row's fold $k(i)$, from 0 to $K - 1$, and $\theta_{-k}$ is fitted to the rows
        outside fold $k$. Each row of 'X' already starts with a 1.`,
      hints: [
        "For each fold, split the row numbers in two: those to fit on, and those to score.",
        String.raw`Solve $A^\top A\,\theta = A^\top b$ on the first kind. Add up the squared errors of the second kind, and divide by $n$ only at the end.`,
      ],
      edge: "Here the folds differ in size. Every row must count equally.",
      figure: "your score at each degree, on the figure's folds.",
      slips: {
        seen: "the fit uses all the rows, so this is the training error.",
        byFold: "this is the mean of the folds' means, which overweights the rows of small folds.",
      },
    },
    zh: {
      title: "K 折循环",
      task: String.raw`
        返回最小二乘的交叉验证误差
        $$\frac1n \sum_{i=1}^n \big(y_i - \theta_{-k(i)}^\top x_i\big)^2.$$
        'folds' 给出每一行所在的折 $k(i)$，取值从 0 到 $K - 1$；$\theta_{-k}$ 是用第 $k$ 折以外的行拟合的。'X' 的每一行开头已经带有 1。`,
      hints: [
        "对每一折，把行号分成两组：一组用来拟合，一组用来打分。",
        String.raw`在第一组上解 $A^\top A\,\theta = A^\top b$，把第二组的平方误差累加起来，最后再除以 $n$。`,
      ],
      edge: "这里各折大小不同，而每一行的分量必须相同。",
      figure: "按图中的分折，你为每个次数算出的误差。",
      slips: {
        seen: "拟合用到了所有的行，算出的是训练误差。",
        byFold: "这是各折均值的均值，小的折里每一行的分量偏大了。",
      },
    },
  },
  expected: (engine, X: Matrix, y: Vector, folds: Vector) =>
    engine.crossValidate({ ...tableOf(X, y), model: { kind: "ols", intercept: false }, folds })
      .loss,
  input(draws, size) {
    const n = size + 3;
    const X = Array.from({ length: n }, (_, i) => [1, i - 2]);
    return [X, draws.vector(n), X.map((_, i) => i % (size < 3 ? 2 : 3))];
  },
  edges: () => [[[0, 1, 2, 3, 4].map((x) => [1, x]), [1, 2, 2, 5, 3], [0, 1, 0, 2, 0]]],
  solution: `
    let total = 0;
    for (const fold of new Set(folds)) {
      const training = range(y.length).filter((i) => folds[i] !== fold);
      const held = range(y.length).filter((i) => folds[i] === fold);
      const A = training.map((i) => X[i]);
      const b = training.map((i) => y[i]);
      const theta = solve(matMul(transpose(A), A), matVec(transpose(A), b));
      const errors = held.map((i) => y[i] - dot(theta, X[i]));
      total += dot(errors, errors) / y.length;
    }
    return total;`,
  alternative: `
    const thetas = range(Math.max(...folds) + 1).map((fold) => {
      const kept = transpose(X.map((x, i) => scale(folds[i] === fold ? 0 : 1, x)));
      return solve(matMul(kept, X), matVec(kept, y));
    });
    return mean(X.map((x, i) => (y[i] - dot(thetas[folds[i]], x)) ** 2));`,
  slips: {
    seen: [".filter((i) => folds[i] !== fold)", ""],
    byFold: ["/ y.length", "/ held.length / new Set(folds).size"],
    mean: [" / y.length", ""],
  },
  figure: {
    given({ result: { data, folds, count } }: Shown<typeof lesson>) {
      // On [-1, 1] the powers are distinct enough for the normal equations.
      const x = data.table.columns.x.map((value) => 2 * value - 1);
      const distinct = (fold: number): number =>
        new Set(x.filter((_, i) => folds[i] !== fold)).size;
      const fewest = Math.min(...Array.from({ length: count }, (_, fold) => distinct(fold)));
      const degrees = DEGREES.filter(
        (k) => k < fewest && x.length * count * (k + 1) ** 2 < MOST_WORK,
      );
      return degrees.length > 0 ? { x, y: data.targets, folds, degrees } : null;
    },
    run: (f, { x, y, folds, degrees }) =>
      degrees.map((degree) => {
        const X = x.map((value) => Array.from({ length: degree + 1 }, (_, j) => value ** j));
        return [degree, f(X, y, folds)];
      }),
    draw: (rows) => <YourCurve rows={rows} side="above" />,
  },
  python: {
    solution: `
      errors = np.zeros(len(y))
      for fold in np.unique(folds):
          held = folds == fold
          theta = np.linalg.lstsq(X[~held], y[~held], rcond=None)[0]
          errors[held] = y[held] - X[held] @ theta
      return np.mean(errors**2)`,
    plot: `
      designs = [np.vander(page.x, int(degree) + 1, increasing=True) for degree in page.degrees]
      plt.plot(page.degrees, [k_fold_error(X, page.y, page.folds) for X in designs], **YOURS)
      plt.plot(*page.engine.T, **ENGINE)
      show("degree", "cross-validated error")`,
  },
});

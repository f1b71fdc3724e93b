import { defineExercise, type Shown, type Vector } from "../../../kit/index.ts";
import { linspace } from "../../../marks/index.ts";
import { latticePoints, type Plane, YourContours, YourLabel } from "../../shared/your-marks.tsx";
import type lesson from "./lesson.tsx";

/** A window that holds the bump, however narrow. */
function around({ state: { probe, gamma } }: Shown<typeof lesson>): Plane {
  const reach = Math.min(4 / Math.sqrt(gamma), 5.6);
  return { x: [probe[0] - reach, probe[0] + reach], y: [probe[1] - reach, probe[1] + reach] };
}

export default defineExercise({
  name: "rbfKernel",
  takes: { x: "d", z: "d", gamma: "number" },
  gives: "number",
  text: {
    en: {
      title: "The Gaussian kernel",
      task: String.raw`
        Return the similarity of two points, $k(x, z) = \exp(-g \|x - z\|^2)$. The narrowness $g$ is
        the argument 'gamma', as most libraries call it.`,
      hints: ["The squared distance is the inner product of $x - z$ with itself."],
      edge: "A point's similarity to itself is 1, and at a large g any other point's is nearly 0.",
      figure:
        "with the Gaussian kernel chosen, the level curves of your similarity to z. They should follow the edges of the tints.",
      slips: {
        sign: "the sign of the exponent is reversed, so similarity grows with distance.",
        unsquared: "the distance is not squared.",
        width: "g is used as a width. It multiplies the squared distance.",
      },
    },
    zh: {
      title: "高斯核",
      task: String.raw`返回两个点的相似度 $k(x, z) = \exp(-g \|x - z\|^2)$。其中 $g$ 就是参数 'gamma'，多数软件库都这样称呼它。`,
      hints: ["距离的平方就是 $x - z$ 与自身的内积。"],
      edge: "一个点与自身的相似度是 1；g 很大时，它与其他点的相似度都接近 0。",
      figure: "选择高斯核时，你算出的与 z 的相似度的等高线。它们应当与各层色块的边缘重合。",
      slips: {
        sign: "指数的符号反了，距离越远反而越相似。",
        unsquared: "距离没有平方。",
        width: "你把 g 当成了宽度。它应当与距离的平方相乘。",
      },
    },
  },
  expected: (engine, x: Vector, z: Vector, gamma: number): number =>
    engine.kernel({ kernel: "rbf", gamma }, [x], z)[0],
  input: (draws, d) => [draws.vector(d, 1), draws.vector(d, 1), draws.positive(0.75, 0.25)],
  edges: () => [
    [[1, 2], [1, 2], 0.5],
    [[1, 2], [1, 3], 1000],
  ],
  solution: `
    const gap = subtract(x, z);
    return Math.exp(-gamma * dot(gap, gap));`,
  alternative: "return Math.exp(gamma * (2 * dot(x, z) - dot(x, x) - dot(z, z)));",
  slips: {
    sign: ["-gamma", "gamma"],
    unsquared: ["dot(gap, gap)", "Math.hypot(...gap)"],
    width: ["-gamma * dot(gap, gap)", "-dot(gap, gap) / (2 * gamma ** 2)"],
  },
  figure: {
    given(page: Shown<typeof lesson>) {
      const { kernel, probe, gamma } = page.state;
      if (kernel !== "gaussian") return null;
      return { points: latticePoints(around(page), 33), z: [...probe], gamma };
    },
    run: (f, { points, z, gamma }) => [points.map((x) => f(x, z, gamma))],
    draw: ([values], page) => (
      <>
        <YourContours {...around(page)} values={values} levels={linspace([0.03, 0.9], 5)} />
        <YourLabel at={[0, -2.7]} side="above" />
      </>
    ),
  },
  python: {
    solution: "return np.exp(-gamma * np.sum((x - z) ** 2))",
    plot: `
      similarities = [rbf_kernel(x, page.z, page.gamma) for x in page.points]
      draw_contours(page.points, similarities, page.engine[0], [0.03, 0.25, 0.5, 0.75])
      show("x₁", "x₂")`,
  },
});

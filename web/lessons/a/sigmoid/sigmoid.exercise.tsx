import { defineExercise, type Shown } from "../../../kit/index.ts";
import { YourCurve } from "../../shared/your-marks.tsx";
import { placed } from "./axis.ts";
import type lesson from "./lesson.tsx";

export default defineExercise({
  name: "sigmoid",
  takes: { z: "number" },
  gives: "number",
  text: {
    en: {
      title: "A stable sigmoid",
      task: String.raw`
        Return the probability whose log-odds are 'z', $\sigma(z) = e^z / (1 + e^z)$. It must be
        right for every score, even $\pm 1000$, where $e^z$ does not fit in a floating-point number.`,
      hints: [
        String.raw`Past $z \approx 710$, $e^z$ becomes $\infty$, and $\infty/\infty$ is not a number.`,
        "Divide the top and the bottom by $e^z$. Use that form when $z$ is positive.",
      ],
      edge: "A score this far from 0 is common once the classes separate.",
      figure: "your sigmoid of the model's score. Drag the curve.",
      slips: { sign: "the sign of z is reversed. The probability should rise with the score." },
    },
    zh: {
      title: "数值稳定的 sigmoid",
      task: String.raw`
        返回对数几率为 'z' 的概率 $\sigma(z) = e^z / (1 + e^z)$。任何得分都要算对，包括 $\pm 1000$，而这时 $e^z$ 已超出浮点数的表示范围。`,
      hints: [
        String.raw`$z$ 超过约 710 时，$e^z$ 变成 $\infty$，而 $\infty/\infty$ 不是数。`,
        "分子分母同除以 $e^z$。$z$ 为正时就用这个形式。",
      ],
      edge: "两类一旦可分，离 0 这么远的得分就很常见。",
      figure: "把你的 sigmoid 作用在模型得分上的曲线。试着拖动它。",
      slips: { sign: "z 的符号反了。概率应当随得分上升。" },
    },
  },
  expected: (engine, z: number): number => engine.respond("logit", [z]).means[0],
  input: (draws, size) => [draws.number(size)],
  edges: () => [[1000], [-1000]],
  solution: `
    // The exponent is never positive, so this cannot overflow.
    const small = Math.exp(-Math.abs(z));
    return z >= 0 ? 1 / (1 + small) : small / (1 + small);`,
  alternative: "return (1 + Math.tanh(z / 2)) / 2;",
  slips: {
    sign: ["z >= 0", "z < 0"],
    overflow: "return Math.exp(z) / (1 + Math.exp(z));",
  },
  figure: {
    given: ({ state: { slope, midpoint }, result }: Shown<typeof lesson>) => ({
      ...{ slope, midpoint },
      sizes: result.curve.map(([size]) => size),
      cases: result.cases,
    }),
    run: (f, { sizes, slope, midpoint }) =>
      sizes.map((size) => [size, f(slope * (size - midpoint))]),
    draw: (rows, { state }) => <YourCurve rows={placed(rows, state.scale)} labelAt={0.97} />,
  },
  python: {
    solution: `
      small = np.exp(-abs(z))
      return (1 if z >= 0 else small) / (1 + small)`,
    plot: `
      plt.scatter(*page.cases.T, s=12, color="gray")
      plt.plot(page.sizes, [sigmoid(z) for z in page.slope * (page.sizes - page.midpoint)], **YOURS)
      plt.plot(*page.engine.T, **ENGINE)
      show("x", "p")`,
  },
});

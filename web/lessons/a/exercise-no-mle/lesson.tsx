import { Controls, defineLesson, Readouts, slider } from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  Contours,
  Curve,
  format,
  Handle,
  Label,
  logspace,
  Panels,
  type Point,
  Points,
  Rule,
  Shade,
  zip,
} from "../../../marks/index.ts";
import { ConfidenceBands } from "../../shared/confidence-bands.tsx";
import { checks } from "./checks.ts";
import { alongRay, fourPoints, landscape, onRay, SCALE, WEIGHTS } from "./ray.ts";

const SQUARE = { height: 270, equal: true };

export default defineLesson({
  state: {
    c: slider(1.5, SCALE),
    lambda: slider(0, [0, 0.2], { step: 0.001 }),
  },

  compute({ c, lambda }, engine) {
    const shape = landscape(engine, lambda);
    const data = engine.sample("four");
    const here = alongRay(engine, shape.problem, c);
    const { means, complements } = engine.respond("logit", here.scores);
    return {
      ...shape,
      ...here,
      data,
      unpenalized: landscape(engine, 0).curve,
      doubts: data.columns.y.map((y, i) => (y ? complements[i] : means[i])),
    };
  },

  view({ state: { c, lambda }, result, set, t, control }) {
    const { data, best, surface, value, doubts } = result;
    const points = zip(data.columns.x1, data.columns.x2);
    const levels = logspace([1.15 * Math.min(...surface.values), 4], 12);
    const ray: Point[] = [
      [0, 0],
      [5, 10],
    ];
    // The nearest point of the ray to (x, y) has c = (x + 2y) / 5.
    const slide = ([x, y]: Point): void => set({ c: Number(((x + 2 * y) / 5).toFixed(2)) });
    return (
      <>
        <Panels>
          <Chart
            title={t("plane")}
            x={[-2.3, 3.2]}
            y={[-2.75, 2.75]}
            xLabel="x₁"
            yLabel="x₂"
            {...SQUARE}
          >
            <ConfidenceBands coefficients={onRay(c)} />
            <Boundary coefficients={onRay(c)} />
            <Points points={points} labels={data.columns.y} />
            {points.map((point, i) => (
              <Label
                key={i}
                at={point}
                text={format(doubts[i], 2)}
                side={i % 2 ? "below" : "above"}
                gap={10}
              />
            ))}
          </Chart>
          <Chart title={t("weights")} {...WEIGHTS} xLabel="θ₁" yLabel="θ₂" {...SQUARE}>
            <Shade of={surface} levels={levels} color="loss" opacity={0.02} below />
            <Contours of={surface} levels={levels} color="loss" opacity={0.3} />
            <Curve points={ray} width={1.3} dashed />
            <Handle at={[c, 2 * c]} name={t("onRay")} label="(c, 2c)" side="right" onMove={slide} />
          </Chart>
          <Chart
            title={t("ray")}
            x={[-0.2, 4.2]}
            y={[3e-5, 15]}
            xLabel="c"
            yLabel="J"
            height={268}
            logY
          >
            {lambda > 0 && (
              <Curve points={result.unpenalized} color="muted" label="λ = 0" side="left" dashed />
            )}
            {best && <Rule y={best.value} color="best" label={t("least")} side="below" dashed />}
            <Curve points={result.curve} color="loss" width={2.4} />
            <Handle at={[c, value]} axis="x" name={t("c")} onMove={([to]) => set({ c: to })} />
          </Chart>
        </Panels>
        <Controls>
          {control("c")}
          {control("lambda", { marks: [{ at: 0.1, label: "0.1" }] })}
        </Controls>
        <Readouts
          items={[
            { label: t("objective"), value, color: "loss" },
            { label: t("slope"), value: result.slope, color: "loss" },
            {
              label: t("length"),
              value: best && Math.hypot(...best.coefficients),
              color: "best",
            },
          ]}
        />
      </>
    );
  },

  quantities: ({ state: { c, lambda }, result: { value } }) => ({ c, lambda, value }),

  tasks: [
    {
      expected(engine) {
        const [near, far] = [20, 21].map((c) => alongRay(engine, fourPoints(engine, 0), c).value);
        return near / far;
      },
      tolerance: 0.02,
    },
    {
      solved: ({ lambda }, { slope }) => Math.abs(lambda - 0.1) < 0.002 && Math.abs(slope) < 0.03,
      solution: { lambda: 0.1, c: 0.68 },
    },
  ],
  checks,
  questions: [{ setup: { lambda: 0.1 }, change: { lambda: 0.001 }, answer: "c" }],
  excerpts: ["logistic-loss", "separation"],
  table: ({ data }) => data,
});

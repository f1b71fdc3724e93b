import {
  Controls,
  DataPoints,
  defineLesson,
  edits,
  Given,
  given,
  Harmless,
  harmless,
  Readouts,
  Solution,
  slider,
} from "../../../kit/index.ts";
import {
  along,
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
  Rule,
  Shade,
} from "../../../marks/index.ts";
import { ConfidenceBands } from "../../shared/confidence-bands.tsx";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { checks } from "./checks.ts";
import { alongRay, fourPoints, landscape, onRay, SCALE, SQUARED_LENGTH } from "./ray.ts";

/** Beyond this many points, they are not labelled. */
const FEW = 8;
const SQUARE = { height: 270, equal: true };

export default defineLesson({
  state: {
    c: slider(1.5, SCALE),
    lambda: slider(0, [0, 0.2], { step: 0.001 }),
    edits: edits(),
  },

  compute({ c, lambda, edits }, engine) {
    const shape = landscape(engine, lambda, edits);
    const here = alongRay(engine, shape.problem, c, shape.direction);
    const { means, complements } = engine.respond("logit", here.scores);
    return {
      ...shape,
      ...here,
      unpenalized: landscape(engine, 0, edits).curve,
      doubts: shape.data.targets.map((y, i) => (y ? complements[i] : means[i])),
    };
  },

  view({ state: { c, lambda }, result, set, t, control }) {
    const { data, heading, best, surface, value, doubts } = result;
    const theta = onRay(c, result.direction);
    const lowest = Math.max(Math.min(...surface.values), 1e-12);
    const levels = logspace([1.15 * lowest, 4], 12);
    const onHeading = (times: number): Point => along([0, 0], heading, times);
    // The nearest point of the ray.
    const slide = ([x, y]: Point): void =>
      set({ c: Number(((heading[0] * x + heading[1] * y) / SQUARED_LENGTH).toFixed(2)) });
    return (
      <>
        <Panels>
          <Chart
            title={t("plane")}
            {...data.axes}
            xLabel="x₁"
            yLabel="x₂"
            {...SQUARE}
            onPress={(point) => set({ edits: data.added(point) })}
          >
            <Given>
              <ConfidenceBands coefficients={theta} />
              <Boundary coefficients={theta} />
            </Given>
            <Harmless>
              {data.points.length <= FEW &&
                data.points.map((point, i) => (
                  <Label
                    key={i}
                    at={point}
                    text={format(doubts[i], 2)}
                    side={i % 2 ? "below" : "above"}
                    gap={13}
                  />
                ))}
            </Harmless>
            <DataPoints data={data} onEdit={(edits) => set({ edits })} removable />
          </Chart>
          <Chart title={t("weights")} {...result.weights} xLabel="θ₁" yLabel="θ₂" {...SQUARE}>
            <Solution>
              <Shade of={surface} levels={levels} color="loss" opacity={0.02} below />
              <Contours of={surface} levels={levels} color="loss" opacity={0.3} />
            </Solution>
            <Given>
              <Curve points={[0, 5].map(onHeading)} width={1.3} dashed />
            </Given>
            <Handle at={onHeading(c)} name={t("onRay")} label="cu" side="right" onMove={slide} />
          </Chart>
          <Chart
            title={t("ray")}
            x={[-0.2, 4.2]}
            y={[3e-5, 15]}
            xLabel="c"
            yLabel="J"
            height={170}
            logY
          >
            <Solution>
              {lambda > 0 && (
                <Curve points={result.unpenalized} color="muted" label="λ = 0" side="left" dashed />
              )}
              {best && <Rule y={best.value} color="best" label={t("least")} side="below" dashed />}
              <Curve points={result.curve} color="loss" width={2.4} />
            </Solution>
            <Handle at={[c, value]} axis="x" name={t("c")} onMove={([to]) => set({ c: to })} />
          </Chart>
        </Panels>
        <Controls>
          {control("c")}
          {control("lambda", { marks: [{ at: 0.1, label: "0.1" }] })}
        </Controls>
        <Readouts
          items={[
            { quantity: "value", color: "loss" },
            { quantity: "slope", color: "loss" },
            { quantity: "length", color: "best" },
          ]}
        />
        <RescaledNote data={data} />
      </>
    );
  },

  quantities: ({ state: { c, lambda }, result: { value, slope, best } }) => ({
    c: given(c),
    lambda: given(lambda),
    value: harmless(value),
    slope: harmless(slope),
    least: best?.value,
    length: best && Math.hypot(...best.coefficients),
  }),

  scenes: {
    timid: { c: 0.3 },
    sure: { c: 4 },
    overlapping: { c: 0.3, edits: { 4: [1.7, 1.9, 0] } },
    penalized: { lambda: 0.05 },
    balanced: { lambda: 0.1, c: 0.68 },
  },

  tasks: [
    {
      expected(engine) {
        const [near, far] = [20, 21].map((c) => alongRay(engine, fourPoints(engine, 0), c).value);
        return near / far;
      },
      tolerance: 0.02,
      stated: 7.39,
    },
    {
      solved: ({ lambda }, { slope }) => Math.abs(lambda - 0.1) < 0.002 && Math.abs(slope) < 0.03,
      solution: "balanced",
    },
  ],
  checks,
  questions: [
    {
      setup: { lambda: 0.1 },
      change: { lambda: 0.001 },
      answer: "c",
      derive(_, { result: { best } }) {
        const length = best ? Math.hypot(...best.coefficients) : Infinity;
        return { a: length > 50, b: length >= 5 && length <= 50, c: length < 5 };
      },
    },
  ],
  points: ({ data }) => data.source,
  excerpts: ["logistic-loss", "separation"],
  table: ({ data }) => data.source.table,
});

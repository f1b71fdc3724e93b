import {
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  harmless,
  near,
  Readouts,
  Solution,
  seed,
  slider,
  Text,
} from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  Handle,
  Line,
  Panels,
  type Point,
  Points,
  type Range,
  Rule,
} from "../../../marks/index.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
import { checks } from "./checks.ts";
import { Diagram } from "./diagram.tsx";
import { baseline, errorsBySize, MOST_UNITS, network, waveOf, XS } from "./head.ts";

const SPREADS = { gentle: 0.03, medium: 3, steep: 30 };
/** The recipe's noise has deviation 0.1. */
const NOISE_VARIANCE = 0.01;

const USUAL_ERRORS = { y: [0.004, 0.8] as Range, yTicks: [0.01, 0.03, 0.1, 0.3] };

/** Holds every error, short of those that are zero but for rounding. */
function errorAxis(errors: Point[], [bottom, top]: Range): Range {
  const values = errors.map(([, error]) => Math.max(error, 1e-7 * (top - bottom) ** 2));
  return [Math.min(...values) / 4, 4 * Math.max(...values)];
}

export default defineLesson({
  state: {
    units: slider(10, [0, MOST_UNITS], { step: 1 }),
    slopes: choice(["gentle", "medium", "steep"], "medium"),
    edits: edits(),
    seed: seed(),
  },

  compute({ units, slopes, edits, seed }, engine) {
    const spread = SPREADS[slopes];
    return {
      data: waveOf(engine, seed, edits),
      head: network(engine, { units, spread, seed }, edits),
      errors: errorsBySize(engine, spread, seed, edits),
      line: baseline(engine, seed, edits),
    };
  },

  view({ state: { units }, result: { data, head, errors, line }, set, t, control }) {
    const heights = data.span(1, [-1.5, 1.5]);
    return (
      <>
        <Panels>
          <Chart
            title={t("output")}
            x={XS}
            y={heights}
            {...data.ticks}
            xLabel="x"
            yLabel="y"
            height={255}
          >
            <Points points={data.points} radius={2.5} opacity={0.45} />
            <Line
              coefficients={line.fit.coefficients}
              color="rival"
              label={t("line")}
              labelAt={0.55}
              side="right"
              dashed
            />
            <Curve points={head.graph} width={2.5} />
            <PointEditor data={data} onEdit={(edits) => set({ edits })} />
          </Chart>
          <Diagram unitGraphs={head.unitGraphs} weights={head.coefficients.slice(1)} />
          <Chart
            title={t("errors")}
            x={[-1.5, MOST_UNITS + 1.5]}
            {...(data.isOwn ? { y: errorAxis(errors, heights) } : USUAL_ERRORS)}
            xLabel={t("units")}
            yLabel={t("error")}
            height={210}
            logY
          >
            <Rule y={line.error} color="rival" label={t("line")} dashed />
            {!data.isOwn && (
              <Rule y={NOISE_VARIANCE} color="best" label={t("noise")} side="below" dashed />
            )}
            <Solution>
              <Curve points={errors} color="loss" dots />
            </Solution>
            <Handle
              at={errors[units]}
              axis="x"
              snap={1}
              name={t("units")}
              onMove={([units]) => set({ units })}
            />
          </Chart>
        </Panels>
        {data.isOwn && <Text name="own" />}
        <Controls>
          {control("slopes")}
          <Readouts
            items={[
              { quantity: "error", color: "model" },
              { quantity: "lineError", color: "rival" },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { data, head, line } }) => ({
    units: given(state.units),
    error: harmless(head.error),
    lineError: harmless(line.error),
    slope: line.fit.coefficients[1] / data.units[0],
    standardError: line.standardError && line.standardError / data.units[0],
  }),

  scenes: {
    none: { units: 0 },
    one: { units: 1 },
    many: { units: MOST_UNITS },
    steps: { units: 6, slopes: "steep" },
  },
  sceneCharts: { many: 3 },

  checks,
  questions: [
    {
      setup: { units: 20 },
      change: { slopes: "gentle" },
      answer: "b",
      derive({ result: before }, { result: { head, line } }) {
        const heights = head.graph.map(([, y]) => y);
        return {
          a: head.error < 2 * before.head.error,
          b: near(head.error / line.error, 1, 0.05),
          c: Math.max(...heights) - Math.min(...heights) < 0.1,
        };
      },
    },
  ],
  points: ({ data }) => data.original,
  thumbnail: { charts: [2, 1] },
  excerpts: ["linear-objective", "squared-loss"],
  table: ({ data }) => data.original.table,
});

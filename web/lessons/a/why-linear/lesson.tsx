import { Controls, choice, defineLesson, Readouts, seed, slider } from "../../../kit/index.ts";
import { Chart, Curve, Handle, Line, Panels, Points, Rule, zip } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { Diagram } from "./diagram.tsx";
import { baseline, errorsBySize, MOST_UNITS, network } from "./head.ts";

const SPREADS = { gentle: 0.03, medium: 3, steep: 30 };
/** The recipe's noise has deviation 0.1. */
const NOISE_VARIANCE = 0.01;

export default defineLesson({
  state: {
    units: slider(10, [0, MOST_UNITS], { step: 1 }),
    slopes: choice(["gentle", "medium", "steep"], "medium"),
    seed: seed(),
  },

  compute({ units, slopes, seed }, engine) {
    const spread = SPREADS[slopes];
    return {
      head: network(engine, { units, spread, seed }),
      errors: errorsBySize(engine, spread, seed),
      line: baseline(engine, seed),
    };
  },

  view({ state: { units }, result: { head, errors, line }, set, t, control }) {
    const { x, y } = head.data.columns;
    return (
      <>
        <Panels least={230}>
          <Diagram unitGraphs={head.unitGraphs} weights={head.coefficients.slice(1)} />
          <Chart title={t("output")} x={[-1, 1]} y={[-1.5, 1.5]} xLabel="x" yLabel="y" height={255}>
            <Points points={zip(x, y)} radius={2.5} opacity={0.45} />
            <Line
              coefficients={line.fit.coefficients}
              color="rival"
              label={t("line")}
              labelAt={0.55}
              side="right"
              dashed
            />
            <Curve points={head.graph} width={2.5} />
          </Chart>
          <Chart
            title={t("errors")}
            x={[-1.5, MOST_UNITS + 1.5]}
            y={[0.004, 0.8]}
            yTicks={[0.01, 0.03, 0.1, 0.3]}
            xLabel={t("units")}
            yLabel={t("error")}
            height={255}
            logY
          >
            <Rule y={line.error} color="rival" label={t("line")} dashed />
            <Rule y={NOISE_VARIANCE} color="best" label={t("noise")} side="below" dashed />
            <Curve points={errors} color="loss" dots />
            <Handle
              at={errors[units]}
              axis="x"
              snap={1}
              name={t("units")}
              onMove={([units]) => set({ units })}
            />
          </Chart>
        </Panels>
        <Controls>
          {control("slopes")}
          <Readouts
            items={[
              { label: t("headError"), value: head.error, color: "model" },
              { label: t("lineError"), value: line.error, color: "rival" },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { head, line } }) => ({
    units: state.units,
    error: head.error,
    lineError: line.error,
    slope: line.fit.coefficients[1],
    standardError: line.fit.standardErrors[1],
  }),

  checks,
  questions: [{ setup: { units: 20 }, change: { slopes: "gentle" }, answer: "b" }],
  excerpts: ["linear-objective", "squared-loss"],
  table: ({ head }) => head.data,
});

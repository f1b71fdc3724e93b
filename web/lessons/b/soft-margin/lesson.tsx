import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  type Edits,
  edits,
  Notes,
  pointSet,
  Readouts,
  seed,
  slider,
  Yours,
} from "../../../kit/index.ts";
import { Chart, footOn, Panels, Points, type Range, Segments, zip } from "../../../marks/index.ts";
import { Street } from "../../shared/street.tsx";
import { softStreet } from "../../shared/widest-street.ts";
import { casesOf } from "./cases.ts";
import { checks } from "./checks.ts";
import { Dragged, MARGINS, MarginPanels } from "./margin-panels.tsx";

/** The classes alternate row by row, so this keeps the first 20 of the 100 negatives. */
const FEW_NEGATIVES: Edits = Object.fromEntries(
  Array.from({ length: 80 }, (_, k) => [41 + 2 * k, null]),
);

const SIZES = { few: 30, blobs: 200 };

export default defineLesson({
  state: {
    C: slider(0.5, [0.001, 10], { log: true }),
    data: choice(["few", "blobs", "four"]),
    edits: edits(),
    seed: seed(2),
  },

  compute(state, engine) {
    const data =
      state.data === "four"
        ? pointSet(engine, "four", {}, state.edits)
        : pointSet(engine, "blobs", { seed: state.seed, n: SIZES[state.data] }, state.edits);
    const fit = softStreet(engine, data.table, state.C);
    const corners = [MARGINS[0], 1, MARGINS[1]];
    return {
      data,
      fit,
      cases: casesOf(fit, state.C),
      hinge: zip(corners, engine.loss({ loss: "hinge" }, corners).losses),
      slack: engine.summarize(fit.slacks).sum,
      errors: fit.margins.filter((margin) => margin <= 0).length,
    };
  },

  view({ state, result: { data, fit, cases, hinge, slack, errors }, set, t, control }) {
    const { coefficients } = fit;
    const side: Range = state.data === "four" ? [-2.5, 2.5] : [-3.5, 3.5];
    const plane = data.plane({ x: side, y: side }, { equal: true });
    const violators = cases.capped.map((i) => data.points[i]);
    const kerbs = cases.capped.map((i) =>
      footOn(coefficients, data.points[i], data.targets[i] > 0 ? 1 : -1),
    );
    const radii = fit.multipliers.map((multiplier) => (multiplier > 0 ? 3 : 2));
    const edited = Object.values(state.edits);
    const dragged = data.points.flatMap(([x1, x2], i) =>
      edited.some((row) => row?.[0] === x1 && row[1] === x2) ? i : [],
    );
    const isCrowded = state.data === "blobs";
    const isFour = state.data === "four";
    const marks = isFour && edited.length === 0 ? [{ at: 0.4, label: t("hard") }] : [];
    return (
      <>
        <Panels>
          <Chart
            title={t("tethers")}
            {...plane}
            xLabel="x₁"
            yLabel="x₂"
            height={355}
            equal
            onPress={(point) => set({ edits: data.added(point) })}
          >
            <Street coefficients={coefficients} />
            <Yours of="hinge-subgradient" />
            <Segments
              from={violators}
              to={kerbs}
              width={isCrowded ? 1 : 2}
              opacity={isCrowded ? 0.4 : 0.8}
            />
            <Points
              points={cases.kerb.map((i) => data.points[i])}
              radius={8}
              color="model"
              hollow
            />
            <Dragged points={dragged.map((i) => data.points[i])} />
            <DataPoints
              data={data}
              radius={isCrowded ? radii : 4.5}
              onEdit={(edits) => set({ edits })}
              removable
            />
          </Chart>
          <MarginPanels {...{ fit, cases, hinge, dragged }} C={state.C} />
        </Panels>
        <Controls>
          {control("C", { marks })}
          {control("data", { also: { edits: {} } })}
        </Controls>
        <Readouts
          items={[
            { label: t("halfWidth"), value: fit.margin, color: "model" },
            { label: t("totalSlack"), value: slack, color: "loss" },
            { label: t("support"), value: `${fit.support.length} / ${data.points.length}` },
            { label: t("errors"), value: errors },
          ]}
        />
        <Notes of={[fit]} />
      </>
    );
  },

  quantities: ({ state, result: { data, fit, cases, slack, errors } }) => ({
    C: state.C,
    n: data.points.length,
    support: fit.support.length,
    clear: cases.clear.length,
    kerb: cases.kerb.length,
    capped: cases.capped.length,
    objective: fit.objective,
    slack,
    errors,
  }),

  checks,
  questions: [
    { setup: { data: "blobs", seed: 1, C: 0.01 }, change: { edits: FEW_NEGATIVES }, answer: "a" },
  ],
  points: ({ data }) => data,
  excerpts: ["margin-losses", "smo", "duality-gap"],
  table: ({ data, fit }) => ({
    ...data.table,
    columns: { ...data.table.columns, slack: fit.slacks, lambda: fit.multipliers },
  }),
});

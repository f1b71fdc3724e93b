import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  type Edits,
  edits,
  given,
  harmless,
  Notes,
  pointSet,
  Readouts,
  Solution,
  seed,
  slider,
  Yours,
} from "../../../kit/index.ts";
import { Chart, footOn, Panels, Points, type Range, Segments, zip } from "../../../marks/index.ts";
import { inOwnUnits } from "../../shared/own-plane.ts";
import { RescaledNote } from "../../shared/rescaled.tsx";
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
    const source =
      state.data === "four"
        ? pointSet(engine, "four", {}, state.edits)
        : pointSet(engine, "blobs", { seed: state.seed, n: SIZES[state.data] }, state.edits);
    const side: Range = state.data === "four" ? [-2.5, 2.5] : [-3.5, 3.5];
    const data = inOwnUnits(source, { x: side, y: side });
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

  view({ state, result: { data, fit, cases, hinge }, set, t, control, isConcealed }) {
    const { coefficients } = fit;
    const violators = cases.capped.map((i) => data.points[i]);
    const kerbs = cases.capped.map((i) =>
      footOn(coefficients, data.points[i], data.targets[i] > 0 ? 1 : -1),
    );
    const radii = fit.multipliers.map((multiplier) => (multiplier > 0 || isConcealed ? 3 : 2));
    const edited = Object.values(state.edits);
    // Every one of the reader's own points is an edit, so none of those stands out.
    const dragged = data.points.flatMap(([x1, x2], i) =>
      !data.isOwn && edited.some((row) => row?.[0] === x1 && row[1] === x2) ? i : [],
    );
    const isCrowded = data.points.length > 80;
    const isFour = state.data === "four";
    const marks = isFour && edited.length === 0 ? [{ at: 0.4, label: t("hard") }] : [];
    return (
      <>
        <Panels>
          <Chart
            title={t("tethers")}
            {...data.axes}
            xLabel="x₁"
            yLabel="x₂"
            height={355}
            equal
            onPress={(point) => set({ edits: data.added(point) })}
          >
            <Street coefficients={coefficients} />
            <Yours of="hinge-subgradient" />
            <Solution>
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
            </Solution>
            <Dragged points={dragged.map((i) => data.points[i])} />
            <DataPoints
              data={data}
              radius={isCrowded ? radii : 4.5}
              onEdit={(edits) => set({ edits })}
              removable
            />
          </Chart>
          {!isConcealed && <MarginPanels {...{ fit, cases, hinge, dragged }} C={state.C} />}
        </Panels>
        <Controls>
          {control("C", { marks })}
          {!data.isOwn && control("data", { also: { edits: {} } })}
        </Controls>
        <Readouts
          items={[
            { quantity: "halfWidth", color: "model" },
            { quantity: "slack", color: "loss" },
            { quantity: "support" },
            { quantity: "errors" },
          ]}
        />
        <Notes of={[fit]} />
        <RescaledNote data={data} />
      </>
    );
  },

  quantities: ({ state, result: { data, fit, cases, slack, errors } }) => ({
    C: given(state.C),
    n: given(data.points.length),
    halfWidth: harmless(fit.margin),
    support: fit.support.length,
    clear: cases.clear.length,
    kerb: cases.kerb.length,
    capped: cases.capped.length,
    objective: fit.objective,
    slack,
    errors,
  }),

  scenes: {
    cheap: { C: 0.01 },
    dear: { C: 10 },
    hard: { data: "four", C: 1 },
    stray: ({ data }) => ({ edits: data.moved(data.targets.indexOf(1), [-2.2, -2.4]) }),
    crowd: { data: "blobs" },
  },

  checks,
  questions: [
    {
      setup: { data: "blobs", seed: 1, C: 0.01 },
      change: { edits: FEW_NEGATIVES },
      answer: "a",
      derive(before, after, engine) {
        const { columns } = before.result.data.table;
        const [was, is] = [before, after].map(
          ({ result }) => engine.summarize(engine.predict(result.fit, columns).values).mean,
        );
        return { a: is === 1, b: Math.abs(is - was) <= 0.1, c: is < was - 0.1 };
      },
    },
  ],
  points: ({ data }) => data.source,
  excerpts: ["margin-losses", "smo", "duality-gap"],
  table: ({ data, fit }) => ({
    ...data.source.table,
    columns: { ...data.source.table.columns, slack: fit.slacks, lambda: fit.multipliers },
  }),
});

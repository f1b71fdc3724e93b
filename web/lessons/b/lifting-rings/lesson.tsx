import {
  Action,
  Controls,
  choice,
  DataPoints,
  defineLesson,
  type Edits,
  type Engine,
  edits,
  harmless,
  memo,
  type NumericDataset,
  type PointSet,
  pointSet,
  Readouts,
  seed,
  steps,
  toggle,
  vector,
} from "../../../kit/index.ts";
import {
  along,
  Chart,
  type Formattable,
  Handle,
  Panels,
  type Point,
} from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { BoundaryHandles } from "../../shared/boundary-handles.tsx";
import { RescaledNote, rescaled } from "../../shared/rescaled.tsx";
import { softStreet, widestStreet } from "../../shared/widest-street.ts";
import { checks } from "./checks.ts";
import { LAST_STEP, STAGE, windowAt } from "./morph.ts";
import { Sheet } from "./sheet.tsx";

/** Squared, these points still fit the window. */
const PLANE = { x: [-2.4, 2.4], y: [-2.4, 2.4] } as const;
/** Where the reader's line starts while the solver's is hidden. */
const POOR_LINE = [-1.5, 1, 0.3];
/** A hyperbola's line is nearest to the origin outside the window, so its knobs stand further in. */
const KNOBS_NEAR: Point = [1, 1];

/** The points slid by `centre`. Their edits do not include the slide. */
function slid(data: PointSet, centre: Point): PointSet {
  return {
    ...data,
    points: data.points.map((point) => along(point, centre)),
    moved: (i, point) => data.moved(i, along(point, centre, -1)),
    added: ([x1, x2]) => data.added(along([x1, x2], centre, -1)),
  };
}

const lift = memo(
  (engine: Engine, recipe: "rings" | "diamonds", seed: number, edits: Edits, centre: Point) => {
    const data = rescaled(
      pointSet(engine, recipe, recipe === "rings" ? { seed } : {}, edits),
      PLANE,
    );
    const placed = slid(data, centre);
    const [x1, x2] = [0, 1].map((axis) => placed.points.map((point) => point[axis]));
    const moved = { ...data.table, columns: { x1, x2, y: data.targets } };
    const table = engine.expand(moved, { kind: "squares" }) as NumericDataset;
    const hard = widestStreet(engine, table);
    const isSeparable = hard.status !== "no-finite-optimum";
    return {
      data,
      placed,
      table,
      isSeparable,
      fit: isSeparable ? hard : softStreet(engine, table, 1),
    };
  },
);

/** The signs of the weights and the bias name the curve b + w1 x1^2 + w2 x2^2 = 0. */
function shapeOf([b, w1, w2]: readonly number[]): string {
  if (w1 * w2 < 0) return b === 0 ? "lines" : "hyperbola";
  if (b * (w1 + w2) >= 0) return "empty";
  if (w1 * w2 === 0) return "lines";
  const mismatch = Math.abs(w1 / w2 - 1);
  if (mismatch < 1e-6) return "circle";
  return mismatch < 0.05 ? "nearCircle" : "ellipse";
}

export default defineLesson({
  state: {
    step: steps(),
    data: choice(["rings", "diamonds"]),
    own: toggle(),
    line: vector([-2.5, 1, 1], [-200, 200]),
    centre: vector([0, 0], [-0.8, 0.8]),
    edits: edits(),
    seed: seed(),
  },

  compute(state, engine) {
    const lifted = lift(engine, state.data, state.seed, state.edits, state.centre);
    const { table, fit } = lifted;
    const coefficients = state.own ? state.line : fit.coefficients;
    const { losses } = engine.evaluate({ ...table, loss: "zero-one" }, coefficients);
    return { ...lifted, coefficients, wrong: losses.flatMap((loss, i) => (loss > 0 ? i : [])) };
  },

  view({ state, result, set, t, control, isConcealed }) {
    const { data, placed, fit, isSeparable } = result;
    const { coefficients, wrong } =
      isConcealed && !state.own ? { coefficients: POOR_LINE, wrong: [] } : result;
    const step = Math.min(state.step, LAST_STEP);
    const stage = Math.ceil(step / STAGE);
    const color = state.own || isConcealed ? ("model" as const) : ("best" as const);
    const sheet = { points: placed.points, labels: data.targets, coefficients, color, wrong };
    const square = (at: number) => ({ x: windowAt(at), y: windowAt(at), height: 360, equal: true });
    const nameOf = (axis: number): string => {
      const x = `x${"₁₂"[axis]}`;
      if (step === LAST_STEP) return `φ${"₁₂"[axis]} = ${x}²`;
      if (stage === 3) return `|${x}| → ${x}²`;
      if (step >= STAGE * (axis + 1)) return `|${x}|`;
      return stage > axis ? `${x} → |${x}|` : x;
    };
    // A very narrow street has a very long w, so its arrow is drawn shorter.
    const scale = Math.min(1, 2.5 / (Math.hypot(coefficients[1], coefficients[2]) || 1));
    return (
      <>
        <Panels>
          <Chart
            title={t("original")}
            {...data.axes}
            {...square(0)}
            onPress={(point) => set({ edits: placed.added(point) })}
            xLabel="x₁"
            yLabel="x₂"
          >
            <Sheet {...sheet} step={0}>
              <DataPoints data={placed} onEdit={(edits) => set({ edits })} removable />
            </Sheet>
            <Handle at={state.centre} name={t("centre")} onMove={(centre) => set({ centre })} />
          </Chart>
          <Chart
            title={t(step === LAST_STEP ? "lifted" : `stage${stage}`)}
            {...square(step)}
            xLabel={nameOf(0)}
            yLabel={nameOf(1)}
          >
            <Sheet {...sheet} step={step} />
            {step === LAST_STEP && (
              <BoundaryHandles
                coefficients={coefficients.map((value) => scale * value)}
                centre={KNOBS_NEAR}
                onMove={(line) => set({ line, own: true })}
              />
            )}
          </Chart>
        </Panels>
        <Controls>
          {control("step", { last: LAST_STEP })}
          {control("data", { also: { edits: {} } })}
          <Action label={t("solve")} disabled={!state.own} onPress={() => set({ own: false })} />
        </Controls>
        <Readouts
          items={[
            { quantity: "weights", color },
            { quantity: "shape", color },
            { quantity: "wrong", color: "loss" },
            { label: t("widest"), value: isSeparable ? fit.margin : t("inseparable") },
          ]}
        />
        <RescaledNote data={data} />
      </>
    );
  },

  quantities({ state, result: { coefficients, wrong, fit, isSeparable }, t }) {
    const ofLine = state.own ? harmless : (value: Formattable) => value;
    return {
      weights: ofLine(biasLast(coefficients)),
      shape: ofLine(t(shapeOf(coefficients))),
      wrong: ofLine(wrong.length),
      margin: isSeparable ? fit.margin : null,
    };
  },

  scenes: {
    eight: { data: "diamonds", step: 0 },
    folded: { step: 2 * STAGE },
    stretching: { step: LAST_STEP - 5 },
    eightLifted: { data: "diamonds" },
    ellipse: { own: true, line: [-2, 0.6, 1.3] },
    hyperbola: { own: true, line: [-1, 1, -0.7] },
  },

  checks,
  questions: [
    {
      change: { centre: [0.7, 0] },
      answer: "b",
      derive(_, { result: { isSeparable, coefficients } }) {
        const isTilted = shapeOf(coefficients) === "ellipse";
        return { a: isSeparable && !isTilted, b: !isSeparable, c: isSeparable && isTilted };
      },
    },
  ],
  points: ({ data }) => data.source,
  suitPoints: () => ({ own: false, centre: [0, 0] }),
  thumbnail: { charts: [1, 2] },
  excerpts: ["smo"],
  table: ({ data, table }) => (data.isMoved ? data.source.table : table),
});

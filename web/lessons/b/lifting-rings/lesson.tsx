import {
  Action,
  Controls,
  choice,
  defineLesson,
  type Engine,
  memo,
  type NumericDataset,
  Readouts,
  seed,
  steps,
  toggle,
  vector,
} from "../../../kit/index.ts";
import { Chart, Handle, Panels, type Point, zip } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { BoundaryHandles } from "../../shared/boundary-handles.tsx";
import { softStreet, widestStreet } from "../../shared/widest-street.ts";
import { checks } from "./checks.ts";
import { LAST_STEP, STAGE, windowAt } from "./morph.ts";
import { Sheet } from "./sheet.tsx";

const lift = memo((engine: Engine, recipe: "rings" | "diamonds", seed: number, centre: Point) => {
  const sample = engine.sample(recipe, recipe === "rings" ? { seed } : {});
  const x1 = sample.columns.x1.map((x) => x + centre[0]);
  const x2 = sample.columns.x2.map((x) => x + centre[1]);
  const moved = { ...sample, columns: { x1, x2, y: sample.columns.y } };
  const table = engine.expand(moved, { kind: "squares" }) as NumericDataset;
  const hard = widestStreet(engine, table);
  const isSeparable = hard.status !== "no-finite-optimum";
  return { table, isSeparable, fit: isSeparable ? hard : softStreet(engine, table, 1) };
});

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
    seed: seed(),
  },

  compute(state, engine) {
    const lifted = lift(engine, state.data, state.seed, state.centre);
    const { table, fit } = lifted;
    const coefficients = state.own ? state.line : fit.coefficients;
    const { losses } = engine.evaluate({ ...table, loss: "zero-one" }, coefficients);
    return { ...lifted, coefficients, wrong: losses.flatMap((loss, i) => (loss > 0 ? i : [])) };
  },

  view({ state, result: { table, fit, isSeparable, coefficients, wrong }, set, t, control }) {
    const { x1, x2, y } = table.columns;
    const step = Math.min(state.step, LAST_STEP);
    const stage = Math.ceil(step / STAGE);
    const color = state.own ? ("model" as const) : ("best" as const);
    const sheet = { points: zip(x1, x2), labels: y, coefficients, color, wrong };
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
          <Chart title={t("original")} {...square(0)} xLabel="x₁" yLabel="x₂">
            <Sheet {...sheet} step={0} />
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
                onMove={(line) => set({ line, own: true })}
              />
            )}
          </Chart>
        </Panels>
        <Controls>
          {control("step", { last: LAST_STEP })}
          {control("data")}
          <Action label={t("solve")} disabled={!state.own} onPress={() => set({ own: false })} />
        </Controls>
        <Readouts
          items={[
            { label: "(w₁, w₂, b)", value: biasLast(coefficients), color },
            { label: t("shape"), value: t(shapeOf(coefficients)), color },
            { label: t("errors"), value: wrong.length, color: "loss" },
            { label: t("widest"), value: isSeparable ? fit.margin : t("inseparable") },
          ]}
        />
      </>
    );
  },

  quantities: ({ result: { coefficients, wrong }, t }) => ({
    weights: biasLast(coefficients),
    shape: t(shapeOf(coefficients)),
    wrong: wrong.length,
  }),

  checks,
  questions: [{ change: { centre: [0.7, 0] }, answer: "b" }],
  thumbnail: { charts: [1, 2] },
  excerpts: ["smo"],
  table: ({ table }) => table,
});

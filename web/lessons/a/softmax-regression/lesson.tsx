import {
  atStep,
  Controls,
  defineLesson,
  Ledger,
  Readouts,
  seed,
  slider,
  steps,
  toggle,
  vector,
} from "../../../kit/index.ts";
import { along, format, Panels, type Point, percent } from "../../../marks/index.ts";
import { classRows, planeClassifier } from "../../shared/class-regions.tsx";
import { graded } from "../../shared/scoring.ts";
import { checks } from "./checks.ts";
import { INPUTS, Predictions, THETAS, Weights } from "./panels.tsx";
import { changed, descent, STEP_SIZE, STEPS, sumOf, triad } from "./training.ts";

const UNMOVED: readonly number[] = [0, 0, 0, 0, 0, 0];

const rounded = (value: number, places: number): number => Number(value.toFixed(places));

/** Without brackets, which would not fit on a phone. */
function listed(values: number[], places: number): string {
  return values.map((value) => format(rounded(value, places))).join(", ");
}

export default defineLesson({
  state: {
    step: steps(),
    moves: vector(UNMOVED, [-10, 10]),
    shift: vector([1.8, 1.5], [-6, 6]),
    scale: slider(1, [0, 2], { step: 0.05 }),
    pinned: toggle(),
    seed: seed(),
  },

  compute(state, engine) {
    const { data, problem, test } = triad(engine, state.seed);
    const trained = atStep(descent(engine, state.seed).trace, state.step);
    const rows = changed(trained.coefficients, state);
    const model = planeClassifier(rows, "softmax");
    const predictor = { ...model, rule: { ...model.rule, breakTies: true } };
    const { value, gradient } = engine.evaluate(problem, rows.flat());
    return {
      ...{ data, rows, loss: value },
      trained: classRows(trained.coefficients),
      trainedLoss: trained.value,
      gradients: classRows(gradient),
      grid: engine.grid(predictor, { ...INPUTS, size: 30 }),
      train: percent(graded(engine, predictor, data).accuracy),
      test: percent(graded(engine, predictor, test).accuracy),
    };
  },

  view({ state, result, set, t, control }) {
    const { rows, gradients } = result;
    const move = (k: number, by: Point): void => {
      const add = (move: number, i: number): number =>
        Math.floor(i / 2) === k ? rounded(move + by[i % 2], 3) : move;
      set({ moves: state.moves.map(add) });
    };
    const shift = (by: Point): void => {
      const [across, up] = along(state.shift, by);
      set({ shift: [rounded(across, 3), rounded(up, 3)] });
    };
    const line = (name: string, weights: number[], gradient: number[]): string[] => [
      name,
      listed(weights, 2),
      listed(
        gradient.map((slope) => -STEP_SIZE * slope),
        3,
      ),
    ];
    return (
      <>
        <Panels>
          <div>
            <Weights {...result} pinned={state.pinned} onMove={move} onShift={shift} />
            <Ledger
              head={["", t("columns"), t("nextStep")]}
              rows={rows.map((row, k) => line(THETAS[k], row, gradients[k]))}
              foot={line("Σ", sumOf(rows), sumOf(gradients))}
            />
          </div>
          <div>
            <Predictions {...result} />
            <Readouts
              items={[
                { label: t("loss"), value: result.loss, color: "loss", digits: 4 },
                { label: t("train"), value: result.train },
                { label: t("test"), value: result.test },
              ]}
            />
          </div>
        </Panels>
        <Controls>
          {control("step", { last: STEPS, also: { moves: UNMOVED, shift: [0, 0], scale: 1 } })}
          {control("scale")}
          {control("pinned")}
        </Controls>
      </>
    );
  },

  numbers: ({ result: { rows, loss, train, test } }) => ({ loss, train, test, sum: sumOf(rows) }),

  checks,
  questions: [{ setup: { shift: [0, 0] }, change: { scale: 2 }, answer: "d" }],
  excerpts: ["softmax", "softmax-gradient"],
  table: ({ data }) => data,
});

import {
  atStep,
  Controls,
  defineLesson,
  seed,
  slider,
  steps,
  Text,
  toggle,
  vector,
} from "../../../kit/index.ts";
import { along, Panels, type Point, percent } from "../../../marks/index.ts";
import { classRows, planeClassifier } from "../../shared/class-regions.tsx";
import { graded } from "../../shared/scoring.ts";
import { checks } from "./checks.ts";
import { INPUTS, Predictions, Weights } from "./panels.tsx";
import { changed, descent, STEP_SIZE, STEPS, sumOf, triad } from "./training.ts";

const UNMOVED: readonly number[] = [0, 0, 0, 0, 0, 0];

const rounded = (value: number, places: number): number => Number(value.toFixed(places));

/** The rule shows three decimals. */
const isVisible = (move: number): boolean => rounded(move, 3) !== 0;

export default defineLesson({
  state: {
    step: steps(),
    moves: vector(UNMOVED, [-10, 10]),
    shift: vector([0.9, 0], [-6, 6]),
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
      nextSteps: classRows(gradient.map((slope) => -STEP_SIZE * slope)),
      grid: engine.grid(predictor, { ...INPUTS, size: 30 }),
      train: percent(graded(engine, predictor, data).accuracy),
      test: percent(graded(engine, predictor, test).accuracy),
    };
  },

  view({ state, result, set, control }) {
    const move = (k: number, by: Point): void => {
      const add = (move: number, i: number): number =>
        Math.floor(i / 2) === k ? rounded(move + by[i % 2], 3) : move;
      set({ moves: state.moves.map(add) });
    };
    const shift = (by: Point): void => {
      const [across, up] = along(state.shift, by);
      set({ shift: [rounded(across, 3), rounded(up, 3)] });
    };
    return (
      <>
        <Panels>
          <Weights {...result} pinned={state.pinned} onMove={move} onShift={shift} />
          <Predictions {...result} />
        </Panels>
        <Controls>
          {control("step", { last: STEPS, also: { moves: UNMOVED, shift: [0, 0], scale: 1 } })}
          {control("scale")}
          {control("pinned")}
        </Controls>
        <Text name={result.nextSteps.flat().some(isVisible) ? "rule" : "atRest"} />
      </>
    );
  },

  quantities({ result: { rows, nextSteps, loss, train, test } }) {
    const [first, second, third, total] = [...nextSteps, sumOf(nextSteps)].map((moves) =>
      moves.map((move) => rounded(move, 3)),
    );
    const [theta1, theta2, theta3] = rows.map((row) => row.map((weight) => rounded(weight, 2)));
    return {
      loss,
      train,
      test,
      theta1,
      theta2,
      theta3,
      first,
      second,
      third,
      total,
      sum: sumOf(rows),
    };
  },

  checks,
  questions: [{ setup: { shift: [0, 0] }, change: { scale: 2 }, answer: "d" }],
  thumbnail: { charts: [2] },
  excerpts: ["softmax", "softmax-gradient"],
  table: ({ data }) => data,
});

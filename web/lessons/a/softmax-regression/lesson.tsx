import {
  atStep,
  Controls,
  defineLesson,
  edits,
  harmless,
  near,
  Solution,
  seed,
  slider,
  steps,
  Text,
  toggle,
  vector,
} from "../../../kit/index.ts";
import { along, Panels, type Point } from "../../../marks/index.ts";
import { classRows, planeClassifier } from "../../shared/class-regions.tsx";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { graded } from "../../shared/scoring.ts";
import { checks } from "./checks.ts";
import { Predictions, Weights } from "./panels.tsx";
import { changed, descent, INPUTS, STEP_SIZE, STEPS, sumOf, triad } from "./training.ts";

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
    edits: edits(),
    seed: seed(),
  },

  compute(state, engine) {
    const { points, data, problem, test } = triad(engine, state.seed, state.edits);
    const run = descent(engine, state.seed, state.edits);
    const trained = atStep(run.trace, state.step);
    const slopes = classRows(run.coefficients).flatMap((row) => row.slice(1));
    const rows = changed(trained.coefficients, state);
    const model = planeClassifier(rows, "softmax");
    const predictor = { ...model, rule: { ...model.rule, breakTies: true } };
    const { value, gradient } = engine.evaluate(problem, rows.flat());
    return {
      ...{ points, rows, loss: value },
      zoom: Math.max(1, ...slopes.map((slope) => Math.abs(slope) / 2.8)),
      trained: classRows(trained.coefficients),
      trainedLoss: trained.value,
      nextSteps: classRows(gradient.map((slope) => -STEP_SIZE * slope)),
      grid: engine.grid(predictor, { ...INPUTS, size: 30 }),
      train: graded(engine, predictor, data).accuracy,
      test: test && graded(engine, predictor, test).accuracy,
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
    const isStart = state.step === 0;
    const weights = <Weights {...result} pinned={state.pinned} onMove={move} onShift={shift} />;
    return (
      <>
        <Panels>
          {isStart ? weights : <Solution>{weights}</Solution>}
          <Predictions {...result} isStart={isStart} onEdit={(edits) => set({ edits })} />
        </Panels>
        <Controls>
          {control("step", { last: STEPS, also: { moves: UNMOVED, shift: [0, 0], scale: 1 } })}
          {control("scale")}
          {control("pinned")}
        </Controls>
        <Text name={result.nextSteps.flat().some(isVisible) ? "rule" : "atRest"} />
        <RescaledNote data={result.points} />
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
      train: harmless(train),
      test: harmless(test),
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

  scenes: {
    growing: { step: 3, shift: [0, 0] },
    shifted: { shift: [-1.5, 1.2] },
    pinned: { pinned: true },
    disturbed: { shift: [0, 0], moves: [1.6, -0.8, 0, 0, 0, 0] },
    centred: { shift: [0, 0] },
  },

  checks,
  questions: [
    {
      setup: "centred",
      change: { scale: 2 },
      answer: "d",
      derive({ result: before }, { result: after }) {
        const [isAsAccurate, rise] = [after.train === before.train, after.loss - before.loss];
        return {
          a: isAsAccurate && near(rise, 0),
          b: isAsAccurate && rise < -1e-6,
          c: after.train < before.train,
          d: isAsAccurate && rise > 1e-6,
        };
      },
    },
  ],
  points: ({ points }) => points.source,
  suitPoints: () => ({ moves: UNMOVED, scale: 1 }),
  thumbnail: { charts: [2] },
  excerpts: ["softmax", "softmax-gradient"],
  table: ({ points }) => points.source.table,
});

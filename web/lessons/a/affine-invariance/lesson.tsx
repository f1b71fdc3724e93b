import {
  atStep,
  Controls,
  defineLesson,
  edits,
  given,
  harmless,
  Notes,
  near,
  Solution,
  seed,
  slider,
  steps,
  Text,
  toggle,
} from "../../../kit/index.ts";
import { format, Handle, Label, Panels, type Point, Points } from "../../../marks/index.ts";
import { type Checkpoint, descendInPieces } from "../../shared/long-descent.ts";
import { checks } from "./checks.ts";
import { PointsPanel, RacePanel, ValleyPanel } from "./panels.tsx";
import { LAMBDA, planeOf, pointsOf, race, STOPS, valley } from "./runs.ts";

const lambdaOf = (penalty: boolean): number => (penalty ? LAMBDA : 0);

const stopAt = (position: number): number => STOPS[Math.min(position, STOPS.length - 1)];

function upTo(run: readonly Checkpoint[], position: number): Checkpoint[] {
  return run.filter(({ step }) => step <= stopAt(position));
}

export default defineLesson({
  state: {
    stretch: slider(6, [1, 1000], { log: true }),
    step: steps(STOPS.indexOf(100)),
    penalty: toggle(),
    edits: edits(),
    seed: seed(),
  },

  compute({ seed, edits, stretch, penalty }, engine) {
    const sample = { seed, edits };
    const lambda = lambdaOf(penalty);
    // Without a penalty every stretch has the same valley, once the weight is converted back.
    const converted = valley(engine, sample, penalty ? stretch : 1, lambda);
    const xs = converted.xs.map((x) => x / stretch);
    return {
      points: pointsOf(engine, sample),
      plane: planeOf(engine, sample),
      ...race(engine, sample, stretch, lambda),
      unstretched: race(engine, sample, 1, lambda).newton,
      converted,
      squeezed: { ...converted, xs },
    };
  },

  background: {
    dependsOn: ["seed", "edits", "stretch", "penalty"],
    *run({ seed, edits, stretch, penalty }, engine) {
      const { descent, early } = race(engine, { seed, edits }, stretch, lambdaOf(penalty));
      yield* descendInPieces(engine, descent, STOPS, early);
    },
  },

  view({ state, result, later, set, t, control, isConcealed }) {
    const { plane, best, newton, unstretched } = result;
    const descent = later ?? result.early;
    const shared = {
      newton: upTo(newton, state.step),
      descent: upTo(descent, state.step),
      least: best.value,
      plane,
    };
    const bottom: Point = [best.coefficients[1], best.coefficients[2]];
    const rings = unstretched.map(({ coefficients }): Point => [coefficients[1], coefficients[2]]);
    // The best theta1 is inversely proportional to the stretch.
    const squeeze = ([x]: Point): void =>
      set({
        stretch: Number((state.stretch / Math.max(x / (bottom[0] || 1), 1e-6)).toPrecision(3)),
      });
    return (
      <>
        {isConcealed && (
          <PointsPanel
            data={result.points}
            stretch={state.stretch}
            onEdit={(edits) => set({ edits })}
          />
        )}
        <Solution>
          <Panels>
            <ValleyPanel
              {...shared}
              title={t("seen")}
              xLabel="θ₁"
              surface={result.squeezed}
              times={1}
            >
              {best.status !== "no-finite-optimum" && (
                <Handle
                  at={bottom}
                  axis="x"
                  color="best"
                  name={t("optimum")}
                  label={t("optimum")}
                  onMove={squeeze}
                />
              )}
            </ValleyPanel>
            <ValleyPanel
              {...shared}
              title={t("converted")}
              xLabel="c θ₁"
              surface={result.converted}
              times={state.stretch}
            >
              <Points points={rings.slice(0, 5)} radius={7} opacity={0.6} hollow />
              <Label at={[plane.x[0], plane.y[1]]} text={t("rings")} side="right" />
            </ValleyPanel>
            <RacePanel {...{ newton, descent }} least={best.value} step={stopAt(state.step)} />
          </Panels>
        </Solution>
        <Text name="rule" />
        <Controls>
          {control("stretch", { marks: [1, 10, 100, 1000].map((at) => ({ at, label: `${at}×` })) })}
          {control("step", { last: STOPS.length - 1, shown: given(format(stopAt(state.step))) })}
          {control("penalty")}
        </Controls>
        <Notes of={[best]} />
      </>
    );
  },

  quantities({ state, result: { newton, early, descent, kappa, best }, later }) {
    const [byNewton, byDescent] = [newton, later ?? early].map(
      (run) => upTo(run, state.step).at(-1)?.coefficients,
    );
    return {
      stretch: given(state.stretch),
      alpha: harmless(descent.stepSize),
      kappa,
      byNewton,
      byDescent,
      bestFirst: best.coefficients[1],
      least: best.value,
    };
  },

  scenes: {
    plain: { stretch: 1 },
    millimetres: { stretch: 1000 },
    crawling: { stretch: 30, step: STOPS.length - 1 },
    second: { stretch: 30, step: STOPS.indexOf(2) },
  },

  checks,
  questions: [
    {
      setup: { stretch: 1, penalty: true },
      change: { stretch: 10 },
      answer: "a",
      derive({ result: before }, { result: after }, engine) {
        const scoresAt = ({ problem, newton }: typeof after, step: number): number[] =>
          engine.evaluate(problem, atStep(newton, step).coefficients).scores;
        const [early, final] = [1, 8].map((step) =>
          near(scoresAt(after, step), scoresAt(before, step)),
        );
        const hasConverged = near(atStep(after.newton, 8).value, after.best.value);
        return { a: hasConverged && !final, b: early && final, c: !early && final };
      },
    },
  ],
  points: ({ points }) => points,
  suitPoints: () => ({ stretch: 1 }),
  thumbnail: { charts: [1, 2] },
  excerpts: ["newton", "gradient-descent"],
  table: ({ problem }) => problem,
});

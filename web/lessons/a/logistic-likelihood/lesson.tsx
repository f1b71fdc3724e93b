import {
  atStep,
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  harmless,
  Notes,
  Solution,
  seed,
  slider,
  steps,
  Text,
  vector,
  Yours,
} from "../../../kit/index.ts";
import { Arrow, Chart, Curve, Handle, Panels, type Point, Points } from "../../../marks/index.ts";
import { Landscape } from "../../shared/landscape.tsx";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { graded } from "../../shared/scoring.ts";
import { checks } from "./checks.ts";
import { Pulls } from "./pulls.tsx";
import { descend, LAST_STEP, lossSlice, OTHER_STARTS, SEED } from "./slice.ts";

const RUNS = [0, 1, 2, 3];
/** Later steps are too short to tell apart. */
const MOST_DOTS = 20;

export default defineLesson({
  state: {
    /** The two slopes of each start, end to end. */
    starts: vector([-2.6, -1, ...OTHER_STARTS], [-400, 400]),
    /** The run that the data panel and the update rule follow. */
    followed: slider(0, [0, RUNS.length - 1], { step: 1 }),
    recipe: choice(["blobs", "four"]),
    step: steps(),
    edits: edits(),
    seed: seed(SEED),
  },

  compute({ starts, followed, step, ...setting }, engine) {
    const slice = lossSlice(engine, setting);
    const traces = RUNS.map((k) => descend(engine, setting, [starts[2 * k], starts[2 * k + 1]]));
    const now = atStep(traces[followed], step);
    const coefficients = [slice.intercept, ...now.coefficients];
    const here = engine.evaluate(slice.problem, now.coefficients);
    const classifier = {
      features: slice.data.features,
      rule: { kind: "sign" as const, coefficients },
    };
    return {
      ...slice,
      traces,
      now,
      coefficients,
      slopes: here.slopes,
      curvatures: engine.spectrum(here.hessian).values,
      accuracy: graded(engine, classifier, slice.data).accuracy,
    };
  },

  view({ state: { starts, followed }, result, set, t, control }) {
    const { points, coefficients, slopes, now } = result;
    const paths = result.traces.map((trace) =>
      trace.map(({ coefficients: [across, up] }): Point => [across, up]),
    );
    const visited = paths[followed].slice(0, now.step + 1);
    const here = atStep(visited, now.step);
    function place(run: number, start: Point): void {
      const moved = starts.map((value, i) => (Math.floor(i / 2) === run ? start[i % 2] : value));
      set({ starts: moved as unknown as typeof starts, followed: run });
    }
    const colorOf = (run: number): "model" | "muted" => (run === followed ? "model" : "muted");
    return (
      <>
        <Panels>
          <Chart
            title={t(result.bottom ? "bowl" : "noBottom")}
            {...result.plane}
            xLabel={t("weight", { name: "θ₁" })}
            yLabel={t("weight", { name: "θ₂" })}
            height={345}
            equal
            onPress={(point) => place((followed + 1) % RUNS.length, point)}
          >
            <Landscape of={result.surface} />
            <Yours of="logistic-loss" />
            <Yours of="logistic-gradient" />
            <Solution>
              {paths.map((path, run) => (
                <g key={run}>
                  {now.step < LAST_STEP && (
                    <Curve points={path} color={colorOf(run)} width={1} opacity={0.35} />
                  )}
                  <Curve points={path.slice(0, now.step + 1)} color={colorOf(run)} width={1.5} />
                </g>
              ))}
              <Points points={visited.slice(0, MOST_DOTS)} color="model" radius={2.5} />
              <Arrow from={here} to={atStep(paths[followed], now.step + 1)} color="loss" />
              <Points points={[here]} color="model" />
            </Solution>
            {result.bottom && (
              <Points points={[result.bottom]} shape="cross" color="best" radius={7} />
            )}
            {paths.map(([start], run) => (
              <Handle
                key={run}
                at={start}
                color={colorOf(run)}
                name={t("start", { n: run + 1 })}
                onMove={(to) => place(run, to)}
              />
            ))}
          </Chart>
          <Pulls
            data={points}
            {...{ coefficients, slopes }}
            isStart={now.step === 0}
            onEdit={(edits) => set({ edits })}
          />
        </Panels>
        <Text name="rule" />
        <Controls>
          {control("step", { last: LAST_STEP })}
          {control("recipe", { also: { edits: {} } })}
        </Controls>
        <RescaledNote data={points} />
        <Notes of={[result.best]} />
      </>
    );
  },

  quantities: ({ result: { now, stepSize, curvatures, accuracy, best, bottom } }) => ({
    step: given(now.step),
    theta: now.coefficients,
    pull: now.gradient.map((slope) => -slope),
    // A start is the reader's own choice. Later steps lead to the solution.
    cost: now.step === 0 ? harmless(now.value) : now.value,
    least: bottom ? best.value : null,
    bestFirst: bottom?.[0],
    bestSecond: bottom?.[1],
    alpha: harmless(stepSize),
    curvatures,
    accuracy: now.step === 0 ? harmless(accuracy) : accuracy,
  }),

  scenes: {
    shrug: { starts: [0, 0, ...OTHER_STARTS], step: 0 },
    backwards: { step: 0 },
    early: { step: 5 },
    flat: { followed: 3, step: 0 },
    separable: { recipe: "four" },
  },

  checks,
  questions: [
    {
      setup: { starts: [-1.5, -1.5, ...OTHER_STARTS], step: 0 },
      change: { starts: [-3, -3, ...OTHER_STARTS] },
      answer: "c",
      derive({ result: before }, { result: after }) {
        const growth = after.now.gradientNorm / before.now.gradientNorm;
        return { a: growth > 1.6, b: growth < 0.3, c: growth > 1 && growth < 1.1 };
      },
    },
  ],
  points: ({ points }) => points.source,
  suitPoints: ({ result: { plane } }) => ({
    starts: [-0.8, -0.4, 0.8, -0.8, -0.8, 0.8, 0.7, 0.85].map((share) => share * plane.x[1]),
  }),
  excerpts: ["logistic-loss", "linear-objective", "gradient-descent"],
  table: ({ points }) => points.source.table,
});

import {
  atStep,
  Controls,
  choice,
  defineLesson,
  Notes,
  seed,
  slider,
  steps,
  Text,
  vector,
  Yours,
} from "../../../kit/index.ts";
import {
  Arrow,
  Chart,
  Curve,
  Handle,
  Panels,
  type Point,
  Points,
  percent,
} from "../../../marks/index.ts";
import { Landscape } from "../../shared/landscape.tsx";
import { graded } from "../../shared/scoring.ts";
import { checks } from "./checks.ts";
import { Pulls } from "./pulls.tsx";
import { descend, LAST_STEP, lossSlice, OTHER_STARTS, PLANE, SEED } from "./slice.ts";

const RUNS = [0, 1, 2, 3];
/** Later steps are too short to tell apart. */
const MOST_DOTS = 20;

export default defineLesson({
  state: {
    /** The two slopes of each start, end to end. */
    starts: vector([-2.6, -1, ...OTHER_STARTS], PLANE.x),
    /** The run that the data panel and the update rule follow. */
    followed: slider(0, [0, RUNS.length - 1], { step: 1 }),
    recipe: choice(["blobs", "four"]),
    step: steps(),
    seed: seed(SEED),
  },

  compute({ starts, followed, recipe, step, seed }, engine) {
    const slice = lossSlice(engine, recipe, seed);
    const traces = RUNS.map((k) =>
      descend(engine, recipe, seed, [starts[2 * k], starts[2 * k + 1]]),
    );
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
    const { data, coefficients, slopes, now } = result;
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
            {...PLANE}
            xLabel={t("weight", { name: "θ₁" })}
            yLabel={t("weight", { name: "θ₂" })}
            height={345}
            equal
            onPress={(point) => place((followed + 1) % RUNS.length, point)}
          >
            <Landscape of={result.surface} />
            <Yours of="logistic-loss" />
            <Yours of="logistic-gradient" />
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
          <Pulls {...{ data, coefficients, slopes }} />
        </Panels>
        <Text name="rule" />
        <Controls>
          {control("step", { last: LAST_STEP })}
          {control("recipe")}
        </Controls>
        <Notes of={[result.best]} />
      </>
    );
  },

  quantities: ({ result: { now, stepSize, curvatures, accuracy } }) => ({
    step: now.step,
    theta: now.coefficients,
    pull: now.gradient.map((slope) => -slope),
    cost: now.value,
    alpha: stepSize,
    curvatures,
    accuracy: percent(accuracy),
  }),

  checks,
  questions: [
    {
      setup: { starts: [-1.5, -1.5, ...OTHER_STARTS], step: 0 },
      change: { starts: [-3, -3, ...OTHER_STARTS] },
      answer: "c",
    },
  ],
  excerpts: ["logistic-loss", "linear-objective", "gradient-descent"],
  table: ({ data }) => data,
});

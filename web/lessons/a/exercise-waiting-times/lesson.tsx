import { Controls, choice, defineLesson, Readouts, seed, vector } from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  Handle,
  Label,
  Panels,
  Points,
  type Range,
  Rule,
  zip,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { HEIGHT, Race } from "./race.tsx";
import {
  coefficientsOf,
  forbiddenSpan,
  LINKS,
  meanCurve,
  progress,
  SEED,
  SPAN,
  type WaitLink,
  waits,
} from "./waits.ts";

const ACROSS: Range = [-0.15, 2.15];
const SCORES: Record<WaitLink, Range> = { canonical: [-2.15, 0.6], log: [-1, 3.4] };

export default defineLesson({
  state: {
    link: choice(LINKS),
    /** For each link, the score at x = 0 and at x = 2. */
    canonical: vector([-0.9, -0.04], [-2, 0.5]),
    log: vector([1.2, 1.5], [-0.8, 3.2]),
    seed: seed(SEED),
  },

  compute(state, engine) {
    const { link, seed } = state;
    const ends = state[link];
    const { data, problem, constant, best } = waits(engine, link, seed);
    const start = coefficientsOf(link, ends);
    const forbidden = link === "canonical" ? forbiddenSpan(ends) : null;
    return {
      ...{ data, forbidden },
      loss: forbidden ? null : engine.evaluate(problem, start).value + constant,
      least: best.value + constant,
      means: meanCurve(engine, link, ends),
      newton: forbidden ? [] : progress(engine, problem, "newton", start),
      fisher: forbidden ? [] : progress(engine, problem, "fisher", start),
    };
  },

  view({
    state,
    result: { data, forbidden, loss, least, means, newton, fisher },
    set,
    t,
    control,
  }) {
    const { link } = state;
    const [first, last] = state[link];
    const shared = { x: ACROSS, xLabel: "x", height: HEIGHT };
    const gap = forbidden && <Band x={forbidden} color="loss" opacity={0.15} />;
    return (
      <>
        <Panels least={250}>
          <Chart {...shared} title={t("score")} y={SCORES[link]} yLabel={t(`axis.${link}`)}>
            {gap}
            <Rule y={0} />
            <Curve points={zip(SPAN, [first, last])} width={2.5} />
            <Handle
              at={[SPAN[0], first]}
              axis="y"
              name={t("leftEnd")}
              onMove={([, to]) => set({ [link]: [to, last] })}
            />
            <Handle
              at={[SPAN[1], last]}
              axis="y"
              name={t("rightEnd")}
              onMove={([, to]) => set({ [link]: [first, to] })}
            />
          </Chart>
          <Chart {...shared} title={t("waits")} y={[0, 28]} yLabel={t("wait")}>
            {gap}
            <Points points={zip(data.columns.x, data.columns.y)} radius={2.5} opacity={0.35} />
            <Curve
              points={means}
              width={2.5}
              label={t("mean")}
              labelAt={1}
              side={link === "log" ? "above" : "left"}
            />
            {forbidden && (
              <Label at={[(forbidden[0] + forbidden[1]) / 2, 25]} text={t("none")} color="loss" />
            )}
          </Chart>
          <Race newton={newton} fisher={fisher} />
        </Panels>
        <Controls>
          {control("link")}
          <Readouts
            items={[
              { label: t("myLoss"), value: loss ?? t("noLoss"), color: "loss", digits: 4 },
              { label: t("leastLoss"), value: least, color: "best", digits: 4 },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { loss, least }, t }) => ({
    ends: state[state.link],
    loss: loss ?? t("noLoss"),
    least,
  }),

  checks,
  questions: [
    { setup: { link: "log", log: [1.52, 2.96] }, change: { log: [-0.48, 0.96] }, answer: "b" },
  ],
  tasks: [
    { expected: (engine) => engine.cumulants("gamma", -5).logPartition, tolerance: 0.005 },
    {
      expected(engine) {
        const wait = { columns: { x: [1.5], y: [6] }, target: "y", features: ["x"] };
        const problem = { ...wait, loss: "glm", family: "gamma", link: "log" } as const;
        return engine.evaluate(problem, [Math.LN2, 0]).gradient[1];
      },
      tolerance: 0.005,
    },
    {
      solved: ({ link }, { loss, least }) =>
        link === "log" && loss !== null && loss < least + 0.005,
      solution: { link: "log", log: [0.52, 1.96] },
    },
  ],
  thumbnail: { charts: [2] },
  excerpts: ["gamma-family", "glm-loss"],
  table: ({ data }) => data,
});

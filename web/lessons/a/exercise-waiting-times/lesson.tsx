import {
  Controls,
  choice,
  defineLesson,
  edits,
  Given,
  given,
  harmless,
  near,
  Readouts,
  Solution,
  seed,
  vector,
} from "../../../kit/index.ts";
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
import { outcomeNear } from "../../shared/outcome-near.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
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
  sampleOf,
  scoreIn,
  type WaitLink,
  waits,
} from "./waits.ts";

const ACROSS: Range = [-0.15, 2.15];
const SCORES: Record<WaitLink, Range> = { canonical: [-2.15, 0.6], log: [-1, 3.4] };

const LOG_START = [1.2, 1.5] as const;

export default defineLesson({
  state: {
    link: choice(LINKS),
    /** For each link, the score at x = 0 and at x = 2. */
    canonical: vector([-0.9, -0.04], [-1e9, 1e9]),
    log: vector(LOG_START, [-25, 25]),
    edits: edits(),
    seed: seed(SEED),
  },

  compute(state, engine) {
    const { link, seed, edits } = state;
    const ends = state[link];
    const { problem, constant, best } = waits(engine, link, seed, edits);
    const start = coefficientsOf(link, ends);
    const forbidden = link === "canonical" ? forbiddenSpan(ends) : null;
    return {
      ...sampleOf(engine, seed, edits),
      forbidden,
      loss: forbidden ? null : engine.evaluate(problem, start).value + constant,
      least: best.value + constant,
      means: meanCurve(engine, link, ends),
      newton: forbidden ? [] : progress(engine, problem, "newton", start),
      fisher: forbidden ? [] : progress(engine, problem, "fisher", start),
    };
  },

  view({ state, result, set, t, control }) {
    const { data, ruler, unit, longest, forbidden, means, newton, fisher } = result;
    const { link } = state;
    const [low, high] = SCORES[link].map((score) => scoreIn(unit, link, score));
    const [first, last] = state[link];
    const shared = { x: ACROSS, xTicks: ruler.ticks(ACROSS), xLabel: "x", height: HEIGHT };
    const drawn = zip(data.columns.x, data.columns.y);
    const gap = forbidden && <Band x={forbidden} color="loss" opacity={0.15} />;
    return (
      <>
        <Panels least={250}>
          <Chart {...shared} title={t("score")} y={[low, high]} yLabel={t(`axis.${link}`)}>
            {gap}
            <Rule y={0} />
            <Given>
              <Curve points={zip(SPAN, [first, last])} width={2.5} />
            </Given>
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
          <Chart {...shared} title={t("waits")} y={[0, longest]} yLabel={t("wait")}>
            {gap}
            <Points points={drawn} radius={2.5} opacity={0.35} />
            <Curve
              points={means}
              width={2.5}
              label={t("mean")}
              labelAt={1}
              side={link === "log" ? "above" : "left"}
            />
            {forbidden && (
              <Label
                at={[(forbidden[0] + forbidden[1]) / 2, 0.9 * longest]}
                text={t("none")}
                color="loss"
              />
            )}
            <PointEditor
              data={result.source}
              at={drawn}
              rowAt={([x, y]) => [ruler.toOwn(x), outcomeNear("gamma", y)]}
              onEdit={(edits) => set({ edits })}
            />
          </Chart>
          <Solution>
            <Race newton={newton} fisher={fisher} />
          </Solution>
        </Panels>
        <Controls>
          {control("link")}
          <Readouts
            items={[
              { quantity: "loss", color: "loss", digits: 4 },
              { quantity: "least", color: "best", digits: 4 },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { loss, least }, t }) => ({
    ends: given(state[state.link]),
    loss: harmless(loss ?? t("noLoss")),
    least,
  }),

  scenes: {
    slower: { canonical: [-0.25, -0.04] },
    forbidden: { canonical: [-0.9, 0.3] },
    log: { link: "log" },
    best: { link: "log", log: [0.52, 1.96] },
  },

  checks,
  questions: [
    {
      setup: { link: "log", log: [1.52, 2.96] },
      change: { log: [-0.48, 0.96] },
      answer: "b",
      derive({ result: over }, { result: under }) {
        if (over.loss === null || under.loss === null) return { a: false, b: false, c: true };
        const ratio = (under.loss - under.least) / (over.loss - over.least);
        return { a: near(ratio, 1, 0.2), b: near(ratio, 2, 0.2), c: false };
      },
    },
  ],
  tasks: [
    {
      expected: (engine) => engine.cumulants("gamma", -5).logPartition,
      tolerance: 0.005,
      stated: -1.609,
    },
    {
      expected(engine) {
        const wait = { columns: { x: [1.5], y: [6] }, target: "y", features: ["x"] };
        const problem = { ...wait, loss: "glm", family: "gamma", link: "log" } as const;
        return engine.evaluate(problem, [Math.LN2, 0]).gradient[1];
      },
      tolerance: 0.005,
      stated: -3,
    },
    {
      solved: ({ link }, { loss, least }) =>
        link === "log" && loss !== null && loss < least + 0.005,
      solution: "best",
    },
  ],
  points: ({ source }) => source,
  suitPoints: ({ result: { unit } }) => ({
    canonical: [-0.3, -0.15].map((score) => scoreIn(unit, "canonical", score)),
    log: LOG_START.map((score) => scoreIn(unit, "log", score)),
  }),
  thumbnail: { charts: [2] },
  excerpts: ["gamma-family", "glm-loss"],
  table: ({ source }) => source.table,
});

import {
  Action,
  defineLesson,
  Given,
  given,
  Harmless,
  harmless,
  near,
  slider,
  Text,
  vector,
} from "../../../kit/index.ts";
import {
  Band,
  Chart,
  format,
  Handle,
  Label,
  Panels,
  type Range,
  Rule,
} from "../../../marks/index.ts";
import { ClassChart, LogitBars } from "../../shared/logit-bars.tsx";
import { checks } from "./checks.ts";
import { RoutePanel } from "./route-panel.tsx";
import { bothRoutes, OVERFLOW, outcomeOf, UNDERFLOW } from "./routes.ts";

const TRACK: Range = [-1200, 1200];
const STOPS = [-1000, 0, 706, 707, 1000];
const ABOUT_THE_LIFT = [
  [-4, "c−4"],
  [0, "c"],
  [4, "c+4"],
] as const;

export default defineLesson({
  state: {
    /** The scores before the lift is added. */
    heights: vector([1, 2, 3], [-4, 6]),
    lift: slider(1000, [-1100, 1100], { step: 1 }),
  },

  compute({ heights, lift }, engine) {
    const scores = heights.map((height) => height + lift);
    const { naive, safe } = bothRoutes(engine, scores);
    return { scores, naive, safe, outcome: outcomeOf(naive, safe) };
  },

  view({ state: { heights, lift }, result, set, t }) {
    const names = heights.map((_, k) => t("class", { k: k + 1 }));
    return (
      <Harmless>
        <Panels>
          <RoutePanel name="naive" route={result.naive} names={names} />
          <RoutePanel name="safe" route={result.safe} names={names} />
          <div>
            <Given>
              <Chart
                title={t("lifted", { c: format(lift, 4) })}
                x={TRACK}
                y={[-1, 1.6]}
                xTicks={[-1000, 0, 1000]}
                yTicks={[]}
                height={56}
              >
                <Band x={[TRACK[0], UNDERFLOW]} color="loss" />
                <Band x={[OVERFLOW, TRACK[1]]} color="loss" />
                <Label at={[-970, 1]} text={t("underflow")} side="centre" color="loss" />
                <Label at={[955, 1]} text={t("overflow")} side="centre" color="loss" />
                <Label at={[0, 1]} text={t("fits")} side="centre" color="muted" />
                <Rule y={-0.3} width={2} />
                <Handle
                  at={[lift, -0.3]}
                  axis="x"
                  name={t("lift")}
                  onMove={([to]) => set({ lift: to })}
                />
              </Chart>
            </Given>
            <div
              class="actions"
              role="group"
              aria-label={t("lift")}
              style={{ margin: "10px 0", gap: "5px" }}
            >
              <span class="c-model">c</span>
              {STOPS.map((stop) => (
                <Action
                  key={stop}
                  label={format(stop, 4)}
                  pressed={stop === lift}
                  onPress={() => set({ lift: stop })}
                />
              ))}
            </div>
            <Text name={result.outcome} />
          </div>
          <Given>
            <ClassChart
              title={t("scores")}
              names={names}
              y={[-6.2, 8.2]}
              yLabel={t("score")}
              yTicks={ABOUT_THE_LIFT}
              height={160}
            >
              <LogitBars
                values={heights}
                texts={result.scores.map((score) => format(score, 5))}
                names={heights.map((_, k) => t("scoreOf", { k: k + 1 }))}
                onMove={(moved) => set({ heights: moved })}
              />
            </ClassChart>
          </Given>
        </Panels>
      </Harmless>
    );
  },

  quantities: ({ result: { scores, safe } }) => ({
    scores: given(scores),
    lowered: harmless(safe.exponents),
    probabilities: harmless(safe.probabilities),
    ...Object.fromEntries(safe.probabilities.map((p, k) => [`p${k + 1}`, harmless(p)])),
    overflow: given(OVERFLOW),
    underflow: given(UNDERFLOW),
  }),

  scenes: {
    plain: { lift: 0 },
    lifted: { lift: 500 },

    brink: { lift: 706 },
    over: { lift: 707 },
    under: { lift: -1000 },
  },

  checks,
  questions: [
    {
      setup: { lift: 0 },
      change: { heights: [2, 4, 6] },
      answer: "b",
      derive({ result: before }, { result: after }) {
        const gains = after.safe.probabilities.map((p, k) => p - before.safe.probabilities[k]);
        return { a: near(gains[2], 0), b: gains[0] < 0 && gains[1] < 0, c: gains[2] < -1e-6 };
      },
    },
  ],
  thumbnail: { charts: [4, 2] },
  excerpts: ["softmax"],
  table: ({ scores, safe }) => ({
    columns: { score: scores, probability: safe.probabilities },
    features: ["score"],
    target: "probability",
  }),
});

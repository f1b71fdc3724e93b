import {
  Controls,
  defineLesson,
  edits,
  given,
  harmless,
  Notes,
  Readouts,
  seed,
  slider,
  Text,
  Yours,
} from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  clamp,
  format,
  Label,
  Panels,
  Points,
  percent,
  type Range,
  Rule,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { Histograms } from "./histograms.tsx";
import { cheapestThreshold, curvesOf, decide, SCORES, scoredOf } from "./scores.ts";

const PREVALENCES: Range = [0.01, 0.9];
const UNIT: Range = [-0.04, 1.04];
const TICKS = [0, 0.5, 1];
const RATES = { x: UNIT, y: UNIT, xTicks: TICKS, yTicks: TICKS, height: 230 };

export default defineLesson({
  state: {
    threshold: slider(1, SCORES),
    prevalence: slider(0.5, PREVALENCES, { log: true }),
    cost: slider(1, [0.1, 100], { log: true }),
    edits: edits(),
    seed: seed(),
  },

  compute({ threshold, prevalence, cost, edits, seed }, engine) {
    const scored = scoredOf(engine, seed, edits);
    return {
      scored,
      curves: curvesOf(engine, seed, edits, prevalence),
      decisions: decide(engine, scored, threshold, prevalence),
      cheapest: cheapestThreshold(engine, scored, prevalence, cost),
    };
  },

  view({ state, result: { scored, curves, decisions, cheapest }, set, t, control }) {
    const { threshold, prevalence } = state;
    const { recall, alarmRate, precision } = decisions;
    return (
      <>
        <Histograms
          outlines={scored.outlines}
          {...{ decisions, prevalence, threshold, cheapest }}
          onMove={(threshold) => set({ threshold })}
        />
        <Panels>
          <Chart title={t("roc")} {...RATES} xLabel={t("alarmRate")} yLabel={t("recall")}>
            <Curve
              points={[
                [0, 0],
                [1, 1],
              ]}
              color="muted"
              width={1}
              dashed
            />
            <Yours of="auc-by-pairs" />
            <Curve points={curves.roc} color="rival" fill={0.1} baseline={0} />
            <Label at={[0.7, 0.2]} text={`AUC = ${format(curves.auc)}`} color="rival" />
            <Points points={[[alarmRate, recall]]} color="model" radius={7} />
          </Chart>
          <Chart title={t("purity")} {...RATES} xLabel={t("recall")} yLabel={t("precision")}>
            <Rule y={prevalence} label={t("chance")} labelAt={0.15} dashed />
            <Curve points={curves.precisions} color="rival" />
            {precision !== null && (
              <Points points={[[recall, precision]]} color="model" radius={7} />
            )}
          </Chart>
        </Panels>
        <Controls>
          {control("prevalence", { shown: given(percent(prevalence)) })}
          {control("cost")}
          <Readouts
            items={[
              { quantity: "recall", color: "model" },
              { quantity: "precision", color: "model" },
              { quantity: "accuracy" },
              { quantity: "totalCost", color: "loss" },
            ]}
          />
        </Controls>
        {scored.data.isOwn && <Text name="thirds" />}
        <Notes of={[scored.fit]} />
      </>
    );
  },

  quantities: ({ state, result: { curves, decisions, cheapest } }) => ({
    threshold: given(state.threshold),
    prevalence: given(state.prevalence),
    cost: given(state.cost),
    misses: harmless(decisions.misses),
    alarms: harmless(decisions.alarms),
    recall: harmless(decisions.recall),
    alarmRate: harmless(decisions.alarmRate),
    precision: harmless(decisions.precision),
    accuracy: harmless(decisions.accuracy),
    totalCost: harmless(state.cost * decisions.misses + decisions.alarms),
    auc: curves.auc,
    cheapest,
  }),

  scenes: {
    strict: { threshold: 3 },
    lenient: { threshold: -3 },
    cheapest: ({ cheapest }) => ({ threshold: Number(cheapest.toFixed(2)) }),
    costly: [{ cost: 9 }, "cheapest"],
    even: { threshold: 0 },
    rare: { threshold: 0, prevalence: 0.01 },
  },

  checks,
  questions: [
    {
      setup: "rare",
      change: { threshold: SCORES[1] },
      answer: "c",
      derive({ result: before }, { result: after }) {
        const [was, now] = [before.decisions.accuracy, after.decisions.accuracy];
        return {
          a: now < 0.05,
          b: Math.abs(now - 0.5) < 0.1,
          c: now > was && Math.abs(now - 0.99) < 0.002,
        };
      },
    },
  ],
  points: ({ scored }) => scored.data,
  suitPoints: ({ result }) => ({
    prevalence: clamp(result.scored.trainedPrevalence, PREVALENCES),
  }),
  thumbnail: { charts: [1, 2] },
  excerpts: ["roc"],
  table: ({ scored }) => scored.data.table,
});

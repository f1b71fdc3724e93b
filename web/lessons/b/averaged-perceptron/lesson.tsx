import {
  Controls,
  choice,
  defineLesson,
  seed,
  steps,
  Text,
  vector,
  Yours,
} from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  Curve,
  Handle,
  Label,
  Panels,
  type Point,
  Points,
  percent,
  type Range,
  Rule,
  zip,
} from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { checks } from "./checks.ts";
import { Survivors } from "./survivors.tsx";
import { EPOCHS, history, ORDERS, POINTS, samples, snapshot, VISITS, voteAt } from "./training.ts";

const SIDE: Range = [-4, 4];
const HEIGHT = 330;

export default defineLesson({
  state: { step: steps(), order: choice(ORDERS), probe: vector([-1.2, 2.6], SIDE), seed: seed() },

  compute(state, engine) {
    const step = Math.min(state.step, VISITS);
    const now = snapshot(engine, state.seed, state.order, step);
    return {
      ...now,
      step,
      training: samples(engine, state.seed).training,
      vote: step > 0 ? voteAt(engine, now.rule, state.probe) : null,
      curves: history(engine, state.seed, state.order),
    };
  },

  view({ state, result, set, t, control }) {
    const { step, curves, vote, latestAccuracy, averageAccuracy } = result;
    const { x1, x2, y } = result.training.columns;
    const epoch = step / POINTS;
    const soFar = (curve: Point[], now: number): Point[] => [
      ...curve.filter(([at]) => at < epoch),
      [epoch, now],
    ];
    return (
      <>
        <Panels shares={[1, 1.2]}>
          <Chart title={t("plane")} x={SIDE} y={SIDE} xLabel="x₁" yLabel="x₂" height={HEIGHT} equal>
            <Survivors {...result.rule} />
            <Points points={zip(x1, x2)} labels={y} radius={2.6} opacity={0.75} />
            <Boundary
              coefficients={result.weights}
              color="rival"
              width={2.5}
              label={t("latest")}
              labelAt={0.78}
            />
            <Yours of="averaged-perceptron" />
            <Boundary coefficients={result.average} width={3} label={t("average")} labelAt={0.97} />
            <Handle
              at={state.probe}
              name={t("probe")}
              label={vote === null ? undefined : t("vote", { share: percent(vote) })}
              color="data"
              onMove={(probe) => set({ probe })}
            />
          </Chart>
          <Chart
            title={t("history")}
            x={[0, EPOCHS + 0.6]}
            y={[0.3, 1]}
            xLabel={t("epoch")}
            yLabel={t("accuracy")}
            height={HEIGHT}
          >
            <Rule y={0.5} dashed label={t("chance")} labelAt={0.9} side="below" />
            <Curve points={soFar(curves.latest, latestAccuracy)} color="rival" width={1.2} />
            <Curve points={soFar(curves.average, averageAccuracy)} width={2.5} />
            <Points points={[[epoch, latestAccuracy]]} color="rival" radius={4.5} />
            <Label at={[0.5, 0.6]} text={t("latest")} side="right" color="rival" />
            <Label at={[0.5, 0.93]} text={t("average")} side="right" color="model" />
            <Handle
              at={[epoch, averageAccuracy]}
              axis="x"
              name={t("epoch")}
              onMove={([to]) => set({ step: Math.round(Math.min(to, EPOCHS) * POINTS) })}
            />
          </Chart>
        </Panels>
        <Panels shares={[1, 1.2]}>
          <Text name="latest" />
          <Text name={step > 0 ? "average" : "start"} />
        </Panels>
        <Controls>
          {control("step", { last: VISITS })}
          {control("order")}
        </Controls>
      </>
    );
  },

  quantities: ({ result }) => ({
    step: result.step,
    updates: result.mistakes,
    count: result.rule.counts.at(-1) ?? 0,
    longest: Math.max(0, ...result.rule.counts),
    weights: biasLast(result.weights),
    average: biasLast(result.average),
    latestAccuracy: percent(result.latestAccuracy),
    averageAccuracy: percent(result.averageAccuracy),
  }),

  checks,
  questions: [{ change: { order: "sorted" }, answer: "a" }],
  excerpts: ["perceptron-average", "voted"],
  table: ({ training }) => training,
});

import {
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  Harmless,
  harmless,
  near,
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
  Rule,
  zip,
} from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { checks } from "./checks.ts";
import { Survivors } from "./survivors.tsx";
import { EPOCHS, history, ORDERS, SIDE, samples, snapshot, voteAt } from "./training.ts";

const HEIGHT = 330;

export default defineLesson({
  state: {
    step: steps(),
    order: choice(ORDERS),
    probe: vector([-1.2, 2.6], SIDE),
    edits: edits(),
    seed: seed(),
  },

  compute(state, engine) {
    const run = { seed: state.seed, edits: state.edits, order: state.order };
    const sample = samples(engine, run.seed, run.edits);
    const step = Math.min(state.step, sample.last);
    const now = snapshot(engine, run, step);
    return {
      ...now,
      step,
      run,
      ...sample,
      vote: step > 0 ? voteAt(engine, now.rule, state.probe) : null,
      curves: history(engine, run),
    };
  },

  view({ state, result, set, t, control }) {
    const { data, test, size, step, curves, vote, latestAccuracy, averageAccuracy } = result;
    const { x1, x2, y } = result.training.columns;
    const epoch = step / size;
    const soFar = (curve: Point[], now: number): Point[] => [
      ...curve.filter(([at]) => at < epoch),
      [epoch, now],
    ];
    return (
      <Harmless>
        <Panels shares={[1, 1.2]}>
          <Chart title={t("plane")} {...data.axes} xLabel="x₁" yLabel="x₂" height={HEIGHT} equal>
            <Survivors {...result.rule} />
            <Points points={zip(x1, x2)} labels={y} radius={2.6} opacity={0.75} />
            {data.isOwn && (
              <Points
                points={zip(test.columns.x1, test.columns.x2)}
                labels={test.columns.y}
                radius={2.6}
                hollow
              />
            )}
            <Boundary
              coefficients={result.weights}
              color="rival"
              width={2.5}
              label={t("latest")}
              labelAt={data.isOwn ? 0.1 : 0.78}
            />
            <Yours of="averaged-perceptron" />
            <Boundary coefficients={result.average} width={3} label={t("average")} labelAt={0.97} />
            <PointEditor data={data} onEdit={(edits) => set({ edits })} />
            <Handle
              at={state.probe}
              name={t("probe")}
              label={vote === null ? undefined : t("vote", { share: percent(vote) })}
              color="data"
              onMove={(probe) => set({ probe })}
            />
          </Chart>
          <Chart
            title={t(data.isOwn ? "heldOutHistory" : "history")}
            x={[0, EPOCHS + 0.6]}
            y={data.isOwn ? [0, 1.12] : [0.3, 1]}
            xLabel={t("epoch")}
            yLabel={t("accuracy")}
            height={HEIGHT}
          >
            <Rule y={0.5} dashed label={t("chance")} labelAt={0.9} side="below" />
            <Curve points={soFar(curves.latest, latestAccuracy)} color="rival" width={1.2} />
            <Curve points={soFar(curves.average, averageAccuracy)} width={2.5} />
            <Points points={[[epoch, latestAccuracy]]} color="rival" radius={4.5} />
            <Label at={[0.5, 0.6]} text={t("latest")} side="right" color="rival" />
            <Label
              at={[0.5, data.isOwn ? 1.06 : 0.93]}
              text={t("average")}
              side="right"
              color="model"
            />
            <Handle
              at={[epoch, averageAccuracy]}
              axis="x"
              name={t("epoch")}
              onMove={([to]) => set({ step: Math.round(Math.min(to, EPOCHS) * size) })}
            />
          </Chart>
        </Panels>
        <Panels shares={[1, 1.2]}>
          <Text name="latest" />
          <Text name={step > 0 ? "average" : "start"} />
        </Panels>
        <Controls>
          {control("step", { last: result.last })}
          {control("order")}
        </Controls>
        <RescaledNote data={data} />
      </Harmless>
    );
  },

  quantities: ({ result }) => ({
    step: given(result.step),
    updates: harmless(result.mistakes),
    count: harmless(result.rule.counts.at(-1) ?? 0),
    longest: harmless(Math.max(0, ...result.rule.counts)),
    weights: harmless(biasLast(result.weights)),
    average: harmless(biasLast(result.average)),
    latestAccuracy: harmless(100 * result.latestAccuracy),
    averageAccuracy: harmless(100 * result.averageAccuracy),
  }),

  scenes: {
    unlucky({ curves, size }) {
      const late = curves.latest.filter(([epoch]) => epoch > 5);
      const [[epoch]] = late.sort((first, second) => first[1] - second[1]);
      return { step: Math.round(epoch * size) };
    },
    split: { probe: [0, 0] },
    decided: { probe: [1.5, 1.5] },
    early: { step: 12 },
  },

  checks,
  questions: [
    {
      change: { order: "sorted" },
      answer: "a",
      derive({ result: was }, { result: is }) {
        const latestFails = is.latestAccuracy < 0.6;
        const averageHolds = near(is.averageAccuracy, was.averageAccuracy, 0.05);
        return {
          a: latestFails && averageHolds,
          b: latestFails && is.averageAccuracy < 0.6,
          c: near(is.latestAccuracy, was.latestAccuracy, 0.05) && averageHolds,
        };
      },
    },
  ],
  points: ({ data }) => data.source,
  suitPoints: () => ({ step: steps().initial }),
  excerpts: ["perceptron-average", "voted"],
  table: ({ data }) => data.source.table,
});

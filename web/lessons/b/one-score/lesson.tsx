import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  Given,
  given,
  Harmless,
  harmless,
  Ledger,
  pointSet,
  Readouts,
  Text,
  vector,
} from "../../../kit/index.ts";
import { Boundary, Chart, format, HalfPlane, Label, Panels } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { BoundaryHandles } from "../../shared/boundary-handles.tsx";
import { roughBoundary } from "../../shared/own-plane.ts";
import { RescaledNote, rescaled } from "../../shared/rescaled.tsx";
import { checks } from "./checks.ts";
import { lossCurves, lossesOf, MODELS } from "./models.ts";
import { DecisionStage, HEIGHT, LossStage } from "./stages.tsx";

const PLANE = { x: [-2.4, 2.8], y: [-2.5, 2.7] } as const;
/** Up to this many points show their scores and losses. */
const FEW = 8;

export default defineLesson({
  state: {
    line: vector([0, 0.4, 0.4], [-15, 15], [-5, 5], [-5, 5]),
    model: choice(MODELS, "svm"),
    edits: edits(),
  },

  compute(state, engine) {
    const data = rescaled(pointSet(engine, "four", {}, state.edits), PLANE);
    const { table, targets: labels } = data;
    const rule = { kind: "sign" as const, coefficients: [...state.line] };
    const { scores, values } = engine.predict({ features: table.features, rule }, table.columns);
    const byModel = MODELS.map((model) => lossesOf(engine, model, scores, labels));
    return {
      data,
      labels,
      scores,
      decisions: values,
      right: Math.round(labels.length * engine.compare(values, labels).accuracy),
      losses: byModel[MODELS.indexOf(state.model)],
      means: byModel.map((losses) => engine.summarize(losses).mean),
      curves: lossCurves(engine, state.model),
    };
  },

  view({ state, result, set, t, control }) {
    const { data, labels, scores } = result;
    const isFew = labels.length <= FEW;
    return (
      <Harmless>
        <Panels>
          <Chart
            title={t("scoreStage")}
            {...data.axes}
            xLabel="x₁"
            yLabel="x₂"
            height={HEIGHT}
            equal
            onPress={(point) => set({ edits: data.added(point) })}
          >
            <HalfPlane coefficients={state.line} />
            <Given>
              <Boundary coefficients={state.line} label="f = 0" labelAt={0.95} />
            </Given>
            <DataPoints data={data} onEdit={(edits) => set({ edits })} removable />
            {isFew &&
              data.points.map((point, i) => (
                <Label
                  key={i}
                  at={point}
                  text={format(Number(scores[i].toFixed(2)), 2)}
                  side={labels[i] ? "above" : point[0] < 0 ? "left" : "below"}
                  gap={13}
                />
              ))}
            <BoundaryHandles
              coefficients={state.line}
              scale={1.4}
              onMove={(line) => set({ line })}
            />
          </Chart>
          <DecisionStage {...result} />
          <LossStage {...result} />
          <div>
            <Text name={state.model} />
            {isFew && <Text name="paid" />}

            <Ledger
              head={[t("model"), t("meanLoss")]}
              rows={MODELS.map((model, k) => [t(`model.${model}`), result.means[k]])}
              marked={[MODELS.indexOf(state.model)]}
            />
          </div>
        </Panels>
        <Controls>
          {control("model")}
          <Readouts
            items={[{ quantity: "weights", color: "model", digits: 2 }, { quantity: "right" }]}
          />
        </Controls>
        <RescaledNote data={data} />
      </Harmless>
    );
  },

  quantities: ({ state: { line }, result: { labels, right, losses, means } }) => ({
    weights: given(biasLast(line)),
    n: given(labels.length),
    right: harmless(right),
    losses: harmless(losses),
    ...Object.fromEntries(MODELS.map((model, k) => [model, harmless(means[k])])),
  }),

  scenes: {
    logistic: { model: "logistic" },
    mistake: { line: [0.6, 0.4, 0.4] },
    perceptron: { model: "perceptron" },
    softmax: { model: "softmax" },
  },

  checks,
  questions: [
    {
      change: { line: [0, 1.2, 1.2] },
      answer: "c",
      derive(_, { result }) {
        const free = MODELS.filter((_, k) => result.means[k] === 0).join();
        return {
          a: free === "perceptron",
          b: free === MODELS.join(),
          c: free === "perceptron,svm",
        };
      },
    },
  ],
  points: ({ data }) => data.source,
  suitPoints: ({ result }, engine) => ({ line: roughBoundary(engine, result.data) }),
  excerpts: ["margin-losses", "cross-entropy"],
  table: ({ data }) => data.source.table,
});

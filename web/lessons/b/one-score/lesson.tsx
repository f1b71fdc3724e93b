import { Controls, choice, defineLesson, Readouts, Text, vector } from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  format,
  HalfPlane,
  Label,
  Panels,
  Points,
  zip,
} from "../../../marks/index.ts";
import { BoundaryHandles } from "../../shared/boundary-handles.tsx";
import { checks } from "./checks.ts";
import { lossCurves, lossesOf, MODELS } from "./models.ts";
import { DecisionStage, HEIGHT, LossStage } from "./stages.tsx";

export default defineLesson({
  state: {
    line: vector([0, 0.4, 0.4], [-15, 15], [-5, 5], [-5, 5]),
    model: choice(MODELS, "svm"),
  },

  compute(state, engine) {
    const four = engine.sample("four");
    const labels = four.columns.y;
    const rule = { kind: "sign" as const, coefficients: [...state.line] };
    const { scores, values } = engine.predict({ features: four.features, rule }, four.columns);
    const byModel = MODELS.map((model) => lossesOf(engine, model, scores, labels));
    return {
      four,
      labels,
      scores,
      decisions: values,
      right: labels.length * engine.compare(values, labels).accuracy,
      losses: byModel[MODELS.indexOf(state.model)],
      means: byModel.map((losses) => engine.summarize(losses).mean),
      curves: lossCurves(engine, state.model),
    };
  },

  view({ state, result, set, t, control }) {
    const { four, labels, scores, means } = result;
    const points = zip(four.columns.x1, four.columns.x2);
    return (
      <>
        <Panels>
          <div>
            <Chart
              title={t("scoreStage")}
              x={[-2.4, 2.8]}
              y={[-2.5, 2.7]}
              xLabel="x₁"
              yLabel="x₂"
              height={HEIGHT}
              equal
            >
              <HalfPlane coefficients={state.line} />
              <Boundary coefficients={state.line} label="f = 0" labelAt={0.95} />
              <Points points={points} labels={labels} />
              {points.map((point, i) => (
                <Label
                  key={i}
                  at={point}
                  text={format(Number(scores[i].toFixed(2)), 2)}
                  side={labels[i] ? "right" : "below"}
                  gap={9}
                />
              ))}
              <BoundaryHandles
                coefficients={state.line}
                scale={1.4}
                onMove={(line) => set({ line })}
              />
            </Chart>
            <Text name="score" />
          </div>
          <div>
            <DecisionStage {...result} />
            <Text name="decision" />
          </div>
          <div>
            <LossStage {...result} />
            <Text name={state.model} />
          </div>
        </Panels>
        <Controls>
          {control("model")}
          <Readouts
            items={MODELS.map((model, k) => ({
              label: t(`mean.${model}`),
              value: means[k],
              color: model === state.model ? "loss" : "muted",
            }))}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ state: { line }, result: { right, losses, means } }) => ({
    w: line.slice(1),
    b: line[0],
    right,
    losses,
    ...Object.fromEntries(MODELS.map((model, k) => [model, means[k]])),
  }),

  checks,
  questions: [{ change: { line: [0, 1.2, 1.2] }, answer: "c" }],
  excerpts: ["margin-losses", "cross-entropy"],
  table: ({ four }) => four,
});

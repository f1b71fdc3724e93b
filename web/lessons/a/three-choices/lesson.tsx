import { atStep, Controls, choice, defineLesson, steps, Text, vector } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  format,
  Handles,
  Label,
  Panels,
  type Point,
  Points,
  Segments,
  Squares,
  zip,
} from "../../../marks/index.ts";
import { Landscape } from "../../shared/landscape.tsx";
import { checks } from "./checks.ts";
import {
  graphOf,
  LOSSES,
  landscape,
  MODELS,
  OPTIMIZERS,
  PLANES,
  solve,
  TRIO,
  XS,
} from "./method.ts";

const onMap = ([intercept, slope]: number[]): Point => [intercept, slope];
const rounded = (values: number[]): number[] => values.map((value) => Number(value.toFixed(3)));

export default defineLesson({
  state: {
    model: choice(MODELS),
    loss: choice(LOSSES, "absolute"),
    optimizer: choice(OPTIMIZERS, "descent"),
    /** The choices before the last change, whose fit stays as a ghost. */
    oldModel: choice(MODELS),
    oldLoss: choice(LOSSES),
    oldOptimizer: choice(OPTIMIZERS, "descent"),
    heights: vector(TRIO, [0.5, 2.5]),
    step: steps(),
  },

  compute({ model, loss, optimizer, oldModel, oldLoss, oldOptimizer, heights, step }, engine) {
    const method = { model, loss, optimizer };
    const fit = solve(engine, method, heights);
    const old = solve(engine, { model: oldModel, loss: oldLoss, optimizer: oldOptimizer }, heights);
    const now = fit.trace.length > 0 ? atStep(fit.trace, step) : null;
    const theta = now?.coefficients ?? fit.answer;
    const oneMore = { ...fit.descent, start: theta, firstStep: now?.step, maxIterations: 1 };
    return {
      fit,
      now,
      theta,
      stepSize: engine.minimize(fit.problem, { ...oneMore, tolerance: 0 }).trace.at(-1)?.stepSize,
      here: engine.evaluate(fit.problem, theta),
      graph: graphOf(engine, theta),
      ghost: { theta: old.answer, graph: graphOf(engine, old.answer) },
      surface: landscape(engine, method, heights),
    };
  },

  view({ state, result: { fit, now, theta, here, graph, ghost, surface }, set, t, control }) {
    const { model, loss, optimizer, heights } = state;
    const { x, y } = fit.points.columns;
    const points = zip(x, y);
    const path = fit.trace.slice(0, state.step + 1).map(({ coefficients }) => onMap(coefficients));
    const also = { oldModel: model, oldLoss: loss, oldOptimizer: optimizer, step: steps().initial };
    const oldChoices = [
      t(`model.${state.oldModel}`),
      t(`loss.${state.oldLoss}`),
      t(`optimizer.${state.oldOptimizer}`),
    ].join(" · ");
    const lift = ([, height]: Point, i: number): void => {
      const lifted: [number, number, number] = [...heights];
      lifted[i] = height;
      set({ heights: lifted });
    };
    return (
      <>
        <Panels>
          <Chart title={t("data")} x={XS} y={[0, 3]} xLabel="x" yLabel="y" height={300} equal>
            <Curve points={ghost.graph} color="rival" width={6} opacity={0.3} />
            <Label at={[XS[0], 2.85]} text={t("ghost")} color="rival" side="right" />
            <Label
              at={[XS[0], 2.85]}
              text={oldChoices}
              color="rival"
              side="below"
              gap={11}
              size={12}
            />
            {loss === "squared" ? (
              <Squares points={points} fitted={here.scores} slope={theta[1]} />
            ) : (
              <Segments from={points} to={zip(x, here.scores)} width={4} />
            )}
            <Curve points={graph} width={2.5} />
            <Points points={points} radius={13} opacity={0.13} />
            <Points points={points} />
            <Handles
              points={points}
              axis="y"
              name={(i) => t("point", { n: i + 1 })}
              onMove={lift}
            />
          </Chart>
          <Chart
            title={t(`map.${model}`)}
            {...PLANES[model]}
            xLabel={t("intercept")}
            yLabel={t("slope")}
            height={300}
          >
            <Landscape of={surface} best={onMap(fit.best)} />
            <Points points={[onMap(ghost.theta)]} color="rival" radius={8} opacity={0.45} />
            <Label at={onMap(ghost.theta)} text={t("ghost")} color="rival" side="right" gap={14} />
            <Curve points={path} width={1.3} dots />
            <Points points={[onMap(theta)]} color="model" radius={4.5} />
            {now && <Label at={[0, 0]} text={t("start")} color="model" side="below" />}
          </Chart>
        </Panels>
        <Text name={now ? "descent" : "direct"} />
        <Controls>
          {control("model", { also })}
          {control("loss", { also })}
          {control("optimizer", { also })}
          {now && control("step", { last: fit.trace.length - 1, shown: format(now.step) })}
        </Controls>
      </>
    );
  },

  numbers: ({ state, result: { theta, here, ghost, stepSize }, t }) => ({
    theta: rounded(theta),
    ghost: rounded(ghost.theta),
    gradient: rounded(here.gradient),
    value: rounded([here.value])[0],
    alpha: stepSize,
    solver: t(`solver.${state.loss}`),
  }),

  checks,
  questions: [
    {
      setup: { model: "parabola", loss: "squared", optimizer: "direct", oldOptimizer: "direct" },
      change: { loss: "absolute", oldModel: "parabola" },
      answer: "c",
    },
  ],
  excerpts: ["linear-objective", "gradient-descent"],
  table: ({ fit }) => fit.points,
});

import { defineLesson, Readouts, seed, vector } from "../../../kit/index.ts";
import {
  along,
  Boundary,
  Chart,
  Curve,
  footOn,
  format,
  HalfPlane,
  Handle,
  Label,
  Panels,
  Points,
  type Range,
  Rule,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { BoundaryHandles } from "../../shared/boundary-handles.tsx";
import { checks } from "./checks.ts";
import { readingAt } from "./reading.ts";
import { ANGLES, angleOf, fullTurn, lineAt } from "./rotation.ts";

const SIDE: Range = [-2.4, 4.3];
const LEVELS = [-4, -2, 2, 4, 6];

/** Turning w changes its length by rounding alone, which should not redraw the staircase. */
const settled = (value: number): number => Number(value.toFixed(6));

export default defineLesson({
  state: {
    line: vector([-0.8, 0.5, 1.7], [-80, 80], [-12, 12], [-12, 12]),
    probe: vector([3, 3], SIDE),
    seed: seed(),
  },

  compute(state, engine) {
    const thin = engine.sample("thin", { seed: state.seed });
    const reading = readingAt(engine, state.line, state.probe);
    const { losses, value } = engine.evaluate({ ...thin, loss: "zero-one" }, state.line);
    const points = zip(thin.columns.x1, thin.columns.x2);
    return {
      thin,
      points,
      wrong: points.filter((_, i) => losses[i] > 0),
      errorRate: value,
      hinge: engine.evaluate({ ...thin, loss: "hinge" }, state.line).value,
      ...reading,
      ...fullTurn(engine, state.seed, settled(state.line[0]), settled(reading.length)),
    };
  },

  view({ state: { line, probe }, result, set, t }) {
    const { points, wrong, score, length, distance, errorRate, hinge } = result;
    const foot = footOn(line, probe);
    const midway = along(foot, [probe[0] - foot[0], probe[1] - foot[1]], 0.55);
    const angle = angleOf(line);
    return (
      <>
        <Panels>
          <Chart title={t("plane")} x={SIDE} y={SIDE} xLabel="x₁" yLabel="x₂" height={380} equal>
            <HalfPlane coefficients={line} opacity={0.06} />
            {LEVELS.map((level) => (
              <Boundary key={level} coefficients={line} {...{ level }} color="muted" width={0.6} />
            ))}
            <Boundary coefficients={line} label="f = 0" labelAt={0.92} side="below" />
            <Points points={wrong} radius={8} color="loss" hollow />
            <Points points={points} labels={result.thin.columns.y} />
            <Segments from={[foot]} to={[probe]} color="rival" dashed />
            {Math.abs(distance ?? 0) > 1 && (
              <Label at={midway} text={format(distance)} side="right" color="rival" />
            )}
            <Handle
              at={probe}
              name={t("probe")}
              label={`f = ${format(score)}`}
              side="left"
              color="rival"
              onMove={(to) => set({ probe: to })}
            />
            <BoundaryHandles coefficients={line} scale={0.55} onMove={(to) => set({ line: to })} />
          </Chart>
          <Chart
            title={t("turn")}
            x={ANGLES}
            y={[-0.05, 1.25]}
            xLabel={t("angle")}
            yLabel={t("meanLoss")}
            xTicks={[-90, 0, 90, 180].map((at) => [at, `${format(at)}°`] as const)}
            height={380}
          >
            <Rule x={angle} color="model" opacity={0.5} />
            <Curve
              points={result.surrogate}
              color="loss"
              width={1.5}
              dashed
              label={t("surrogate")}
              labelAt={0.04}
              side="right"
            />
            <Curve points={result.staircase} color="loss" fill={0.1} baseline={0} />
            <Label at={[ANGLES[0], 0.1]} text={t("staircase")} side="right" color="loss" />
            <Points points={[[angle, hinge]]} color="loss" radius={4} />
            <Handle
              at={[angle, errorRate]}
              axis="x"
              name={t("angle")}
              onMove={([to]) => set({ line: lineAt(line[0], length || 1, to) })}
            />
          </Chart>
        </Panels>
        <Readouts
          items={[
            { label: "(w₁, w₂, b)", value: [line[1], line[2], line[0]], color: "model" },
            {
              label: t("distance"),
              value: `${format(score)} / ${format(length)} = ${format(distance)}`,
              color: "rival",
            },
            { label: t("errors"), value: `${wrong.length} / ${points.length}`, color: "loss" },
            { label: t("hinge"), value: hinge, color: "loss" },
          ]}
        />
      </>
    );
  },

  quantities: ({ result: { score, length, distance, wrong, points, hinge } }) => ({
    ...{ score, length, distance, hinge },
    errors: wrong.length,
    n: points.length,
  }),

  checks,
  questions: [{ change: { line: [0.8, -0.5, -1.7] }, answer: "b" }],
  excerpts: ["margin-losses"],
  table: ({ thin }) => thin,
});

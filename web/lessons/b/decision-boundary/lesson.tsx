import {
  DataPoints,
  defineLesson,
  edits,
  Given,
  given,
  Harmless,
  harmless,
  near,
  pointSet,
  Readouts,
  seed,
  vector,
} from "../../../kit/index.ts";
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
} from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { BoundaryHandles } from "../../shared/boundary-handles.tsx";
import { roughBoundary } from "../../shared/own-plane.ts";
import { RescaledNote, rescaled } from "../../shared/rescaled.tsx";
import { checks } from "./checks.ts";
import { readingAt } from "./reading.ts";
import { ANGLES, angleOf, fullTurn, lineAt, widestTread } from "./rotation.ts";

const SIDE: Range = [-2.4, 4.3];
const LEVELS = [-4, -2, 2, 4, 6];

/** Turning w changes its length by rounding alone, which should not redraw the staircase. */
const settled = (value: number): number => Number(value.toFixed(6));

export default defineLesson({
  state: {
    line: vector([-0.8, 0.5, 1.7], [-80, 80], [-12, 12], [-12, 12]),
    probe: vector([3, 3], SIDE),
    edits: edits(),
    seed: seed(),
  },

  compute(state, engine) {
    const source = pointSet(engine, "thin", { seed: state.seed }, state.edits);
    const data = rescaled(source, { x: SIDE, y: SIDE });
    const { table, points } = data;
    const reading = readingAt(engine, state.line, state.probe);
    const { losses, value } = engine.evaluate({ ...table, loss: "zero-one" }, state.line);
    return {
      data,
      wrong: points.filter((_, i) => losses[i] > 0),
      errorRate: value,
      hinge: engine.evaluate({ ...table, loss: "hinge" }, state.line).value,
      ...reading,
      ...fullTurn(engine, table, settled(state.line[0]), settled(reading.length)),
    };
  },

  view({ state: { line, probe }, result, set, t, isConcealed }) {
    const { data, wrong, score, length, distance, errorRate, hinge } = result;
    const foot = footOn(line, probe);
    const midway = along(foot, [probe[0] - foot[0], probe[1] - foot[1]], 0.55);
    const angle = angleOf(line);
    return (
      <>
        <Panels>
          <Chart
            title={t("plane")}
            {...data.axes}
            xLabel="x₁"
            yLabel="x₂"
            height={380}
            equal
            onPress={(point) => set({ edits: data.added(point) })}
          >
            <HalfPlane coefficients={line} opacity={0.06} />
            {LEVELS.map((level) => (
              <Boundary key={level} coefficients={line} {...{ level }} color="muted" width={0.6} />
            ))}
            <Given>
              <Boundary coefficients={line} label="f = 0" labelAt={0.92} side="below" />
            </Given>
            <Points points={wrong} radius={8} color="loss" hollow />
            <DataPoints data={data} onEdit={(edits) => set({ edits })} removable />
            <Segments from={[foot]} to={[probe]} color="rival" dashed />
            <Harmless>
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
            </Harmless>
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
              at={[angle, isConcealed ? 0 : errorRate]}
              axis="x"
              name={t("angle")}
              onMove={([to]) => set({ line: lineAt(line[0], length || 1, to) })}
            />
          </Chart>
        </Panels>
        <Harmless>
          <Readouts
            items={[
              { quantity: "weights", color: "model" },
              {
                label: t("distance"),
                value: `${format(score)} / ${format(length)} = ${format(distance)}`,
                color: "rival",
              },
              {
                label: t("errors"),
                value: `${wrong.length} / ${data.points.length}`,
                color: "loss",
              },
              { quantity: "hinge", color: "loss" },
            ]}
          />
        </Harmless>
        <RescaledNote data={data} />
      </>
    );
  },

  quantities: ({ state, result }) => ({
    weights: given(biasLast(state.line)),
    n: given(result.data.points.length),
    score: harmless(result.score),
    length: harmless(result.length),
    distance: harmless(result.distance),
    errors: harmless(result.wrong.length),
    hinge: harmless(result.hinge),
  }),

  scenes: {
    onTheLine: { probe: [1.6, 0] },
    shifted: { line: [-3, 0.5, 1.7] },
    longer: { line: [-1.6, 1, 3.4] },
    // The sample's classes lie on either side of x1 + x2 = 0.5.
    separated: { line: [-0.8, 1.6, 1.6] },
    tread: ({ staircase, length }) => ({ line: lineAt(-0.8, length, widestTread(staircase)) }),
  },
  sceneCharts: { tread: 2 },

  checks,
  questions: [
    {
      change: { line: [0.8, -0.5, -1.7] },
      answer: "b",
      derive(before, after) {
        const [from, to] = [before, after].map(({ state }) => footOn(state.line, [0, 0]));
        const [was, is] = [before, after].map(({ result }) => result.wrong.map(String));
        const { points } = before.result.data;
        const flipped = points.map(String).filter((at) => was.includes(at) !== is.includes(at));
        return {
          a: !near(from, to),
          b: near(from, to) && flipped.length === points.length,
          c: flipped.length === 0,
        };
      },
    },
  ],
  points: ({ data }) => data.source,
  suitPoints: ({ result }, engine) => ({ line: roughBoundary(engine, result.data) }),
  excerpts: ["margin-losses"],
  table: ({ data }) => data.source.table,
});

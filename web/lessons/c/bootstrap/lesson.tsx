import {
  Controls,
  DataPoints,
  defineLesson,
  edits,
  given,
  harmless,
  near,
  type Plane,
  Readouts,
  seed,
  slider,
  steps,
  Yours,
} from "../../../kit/index.ts";
import {
  Bars,
  Chart,
  Curve,
  clamp,
  Label,
  Line,
  type Point,
  Points,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { bellOf, histograms, rangeOf, sketchOf } from "./histogram.ts";
import { BATCH, batchesOf, DRAWS, sampleOf } from "./resamples.ts";

const PLANE: Plane = { x: [-3.6, 3.6], y: [-9, 11] };
/** How many of the latest lines stay in the picture. */
const TRAIL = 40;

export default defineLesson({
  state: { step: steps(), spread: slider(1, [0, 1]), edits: edits(), seed: seed() },

  compute({ step, spread, edits, seed }, engine) {
    const setup = { spread, edits, seed };
    const sample = sampleOf(engine, setup);
    const count = Math.min(step, DRAWS);
    const batch = batchesOf(engine, setup);
    const latest = Math.ceil(count / BATCH) - 1;
    const needed = count % BATCH === 0 ? [latest] : [latest - 1, latest];
    const recent = needed.flatMap((index) => (index < 0 ? [] : batch(index)));
    const soFar = recent.filter(({ draw }) => draw <= count);
    const slopes = soFar.map(({ line }) => line[1]);
    const range = rangeOf(sample);
    const { points } = sample.data;
    return {
      ...sample,
      ...{ count, range },
      trail: soFar.slice(-TRAIL).map(({ line }) => line),
      current: soFar.find(({ draw }) => draw === count)?.line,
      // Step 0 is the sample itself.
      copies:
        count > 0
          ? engine.bootstrapCounts(points.length, { seed, draw: count })
          : points.map(() => 1),
      bells: {
        classical: bellOf(engine, sample, sample.classical, count),
        robust: bellOf(engine, sample, sample.robust, count),
      },
      sketch: sketchOf(engine, range, slopes, count),
    };
  },

  background: {
    dependsOn: ["spread", "edits", "seed"],
    run: ({ spread, edits, seed }, engine) => histograms(engine, { spread, edits, seed }),
  },

  view({ result, later, set, t, control }) {
    const { data, line, count, trail, current, copies, range, bells } = result;
    // While the points move, the latest resamples stand in for them all.
    const { bars, width } = later?.(count) ?? result.sketch;
    const plane = data.plane(PLANE);
    const ends = (x: number): Point[] =>
      trail.map(([intercept, slope]) => [x, intercept + slope * x]);
    const isUnder = line[1] < (data.truth?.[1] ?? -Infinity);
    const unit = data.points.length > 40 ? 2.4 : 4.5;
    const ceiling = Math.max(0.22 * DRAWS, ...bars.map(([, size]) => 1.05 * size));
    return (
      <>
        <Chart
          title={count > 0 ? t("resample", { count }) : t("sample")}
          {...plane}
          xLabel="x"
          yLabel="y"
          height={290}
          onPress={(point) => set({ edits: data.added(point) })}
        >
          <Segments
            from={ends(plane.x[0])}
            to={ends(plane.x[1])}
            color="model"
            width={1}
            opacity={0.25}
          />
          <Points
            points={data.points.filter((_, i) => copies[i] === 0)}
            color="muted"
            radius={0.8 * unit}
            hollow
            opacity={0.5}
          />
          <Yours of="resampled-line" />
          <DataPoints
            data={data}
            radius={copies.map((times) => unit * Math.sqrt(times))}
            opacity={0.7}
            onEdit={(edits) => set({ edits })}
            removable
          />
          <Line coefficients={line} color="data" width={1} dashed />
          {current && <Line coefficients={current} width={2.5} />}
        </Chart>
        <Chart
          title={t("slopes")}
          x={range}
          y={[0, ceiling]}
          xLabel={t("slope")}
          yLabel={t("frequency")}
          height={230}
        >
          <Bars points={bars} thickness={0.9 * width} opacity={later ? 0.45 : 0.25} />
          <Rule x={line[1]} color="data" dashed />
          <Label at={[line[1], ceiling]} text={t("estimate")} side={isUnder ? "left" : "right"} />
          {data.truth && (
            <Rule
              x={data.truth[1]}
              color="best"
              label={t("truth")}
              side={isUnder ? "right" : "left"}
              labelAt={0.9}
              dashed
            />
          )}
          <Curve points={bells.classical} color="rival" dashed />
          <Curve points={bells.robust} color="best" />
          <Label at={[range[1], 0.76 * ceiling]} text={t("classical")} side="left" color="rival" />
          <Label at={[range[1], 0.62 * ceiling]} text="HC3" side="left" color="best" />
          {current && (
            <Points
              points={[[clamp(current[1], range), 0.02 * ceiling]]}
              color="model"
              radius={6}
            />
          )}
        </Chart>
        <Controls>
          {control("step", { last: DRAWS })}
          {!data.isOwn && control("spread")}
          <Readouts
            items={[
              { quantity: "error", color: "model" },
              { quantity: "classical", color: "rival" },
              { quantity: "robust", color: "best" },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ result: { line, count, copies, classical, robust }, later }) => ({
    rows: given(copies.length),
    count: given(count),
    absent: harmless(copies.filter((times) => times === 0).length),
    slope: harmless(line[1]),
    classical: harmless(classical),
    error: later?.(count).error,
    robust,
  }),

  scenes: {
    sample: { step: 0 },
    first: { step: 1 },
    some: { step: 100 },
    even: { spread: 0 },
    fanned: { spread: 0.8 },
    // It stops at a resample that holds the wild point twice.
    lone({ copies }, engine) {
      let step = DRAWS;
      while (engine.bootstrapCounts(copies.length, { seed: 1, draw: step })[0] !== 2) step--;
      return { step, spread: 0, edits: { 0: [3.4, -8.5] } };
    },
  },
  sceneCharts: { some: 2, even: 2, fanned: 2, lone: 2 },

  checks,
  questions: [
    {
      setup: "some",
      change: { step: 400 },
      answer: "b",
      derive(before, after) {
        const [was, is] = [before, after].map(({ result, later }) => later?.(result.count).error);
        const ratio = Number(is) / Number(was);
        return { a: near(ratio, 0.5, 0.15), b: near(ratio, 1, 0.15), c: near(ratio, 2, 0.5) };
      },
    },
  ],
  points: ({ data }) => data,
  thumbnail: { charts: [1, 2] },
  excerpts: ["bootstrap", "hc3"],
  table: ({ data }) => data.table,
});

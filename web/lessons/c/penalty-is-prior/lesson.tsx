import {
  Controls,
  DataPoints,
  defineLesson,
  edits,
  Given,
  given,
  harmless,
  near,
  pointSet,
  Readouts,
  Solution,
  seed,
  slider,
  steps,
  Text,
  toggle,
} from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  Curve,
  Ellipse,
  Label,
  Line,
  linspace,
  Panels,
  type Point,
  Points,
  Rule,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { stretched } from "../../shared/stretched.ts";
import { ellipseOf, laplaceMode } from "./belief.ts";
import { checks } from "./checks.ts";

const PLANE = { x: [-2, 4], y: [-3.5, 6] } as const;
/** The reader's own points are centred here, where the prior expects them. */
const OWN = { x: [-2, 2], y: [-3, 3] } as const;
const GRID = linspace(PLANE.x, 49);
const PROBE = GRID.indexOf(3);
const LABELLED = GRID.indexOf(1);
const SQUARE: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export default defineLesson({
  state: {
    seen: steps(),
    deviation: slider(1, [0.1, 10], { log: true }),
    noise: slider(1, [0.1, 3], { log: true }),
    laplace: toggle(),
    edits: edits(),
    seed: seed(),
  },

  compute({ seen: wanted, deviation, noise, edits, seed }, engine) {
    const data = stretched(pointSet(engine, "trio", {}, edits), OWN);
    const seen = Math.min(wanted, data.points.length);
    const request = { ...data.table, noise, priorDeviation: deviation };
    const belief = engine.posterior({ ...request, seen, draws: 16, seed, at: { x: GRID } });
    return {
      ...{ data, seen, belief },
      ellipse: ellipseOf(engine, belief),
      previous: ellipseOf(engine, engine.posterior({ ...request, seen: Math.max(seen - 1, 0) })),
      mode: laplaceMode(engine, data.table, seen, noise, deviation),
    };
  },

  view({ state: { deviation, laplace }, result, set, t, control }) {
    const { data, seen, belief, ellipse, previous, mode } = result;
    const count = data.points.length;
    const edge = (variances: number[], side: number): Point[] =>
      zip(
        GRID,
        belief.values.map((value, i) => value + 2 * side * Math.sqrt(variances[i])),
      );
    const band = (variances: number[]): Point[] => [
      ...edge(variances, 1),
      ...edge(variances, -1).reverse(),
    ];
    const ends = (x: number): Point[] => belief.draws.map(([b, slope]) => [x, b + slope * x]);
    const latest = data.points[seen - 1];
    const radius = count > 30 ? 3 : 5.5;
    return (
      <>
        <Panels>
          <Chart
            title={t("lines")}
            {...(data.isOwn ? OWN : PLANE)}
            xLabel="x"
            yLabel="y"
            height={360}
            onPress={(point) => set({ edits: data.added(point), seen: count + 1 })}
          >
            <Solution>
              <Curve
                points={band(belief.predictiveVariances)}
                color="muted"
                width={0}
                fill={0.14}
                closed
              />
              <Curve points={band(belief.meanVariances)} width={0} fill={0.12} closed />
              <Label
                at={edge(belief.predictiveVariances, -1)[LABELLED]}
                text={t("band")}
                side="below"
                gap={12}
                color="muted"
              />
              <Segments
                from={ends(PLANE.x[0])}
                to={ends(PLANE.x[1])}
                color="model"
                width={1}
                opacity={0.35}
              />
              <Line coefficients={belief.mean} width={3} />
              {laplace && (
                <Line coefficients={mode} color="rival" label={t("lasso")} side="below" />
              )}
            </Solution>
            <DataPoints
              data={data}
              onEdit={(edits) => set({ edits })}
              radius={radius}
              hollow
              removable
            />
            <Given>
              <Points points={data.points.slice(0, seen)} radius={radius} />
            </Given>
          </Chart>
          <Chart
            title={t("beliefs")}
            x={[-2.5, 2.9]}
            y={[-2.6, 2.8]}
            xLabel={t("intercept")}
            yLabel={t("slope")}
            height={360}
            equal
          >
            <Rule x={0} />
            <Rule y={0} />
            <Given>
              <Ellipse
                centre={[0, 0]}
                axes={SQUARE}
                radii={[2 * deviation, 2 * deviation]}
                color="muted"
                width={1.5}
                label={t("prior")}
                labelAt={0.62}
                side="left"
                dashed
              />
              {laplace && (
                <Curve
                  points={SQUARE.map(([a, b]) => [2 * deviation * a, 2 * deviation * b])}
                  color="rival"
                  width={1.5}
                  closed
                  dashed
                />
              )}
            </Given>
            <Solution>
              {latest && (
                <Boundary
                  coefficients={[-latest[1], 1, latest[0]]}
                  color="loss"
                  width={1.5}
                  label={t("through", { n: seen })}
                  labelAt={0.02}
                  side="right"
                />
              )}
              <Ellipse {...previous} width={1} opacity={0.4} />
              <Ellipse {...ellipse} fill={0.12} />
              <Points
                points={belief.draws.map(([a, b]) => [a, b])}
                color="model"
                radius={2.5}
                opacity={0.6}
              />
              <Points points={[ellipse.centre]} color="model" />
              {laplace && <Points points={[mode]} color="rival" />}
              {laplace && <Label at={mode} text={t("lasso")} color="rival" side="left" />}
            </Solution>
          </Chart>
        </Panels>
        {data.isOwn && <Text name="own" />}
        <Controls>
          {control("seen", { last: count, shown: given(`${seen} / ${count}`) })}
          {control("deviation")}
          {control("noise")}
          {control("laplace")}
          <Readouts items={[{ quantity: "lambda" }, { quantity: "mean", color: "model" }]} />
        </Controls>
      </>
    );
  },

  quantities: ({ state: { noise, deviation }, result: { seen, belief, mode } }) => ({
    seen: given(seen),
    lambda: harmless((noise / deviation) ** 2),
    mean: belief.mean,
    intercept: belief.mean[0],
    slope: belief.mean[1],
    slopeVariance: belief.covariance[1][1],
    lineVariance: belief.meanVariances[PROBE],
    predictiveVariance: belief.predictiveVariances[PROBE],
    mode,
  }),

  scenes: {
    prior: { seen: 0 },
    one: { seen: 1 },
    two: { seen: 2 },
    vague: { deviation: 10 },
    firm: { deviation: 0.2 },
    laplace: { laplace: true, noise: 1.8 },
    precise: { noise: 0.4 },
  },
  sceneCharts: { prior: 2, one: 2, two: 2, laplace: 2 },

  checks,
  questions: [
    {
      change: { edits: { 1: [1, -3] } },
      answer: "b",
      derive({ result: { belief: before } }, { result: { belief: after } }) {
        const widening = after.predictiveVariances[PROBE] - before.predictiveVariances[PROBE];
        const hasMoved = !near(after.mean, before.mean);
        return {
          a: hasMoved && widening > 1e-6,
          b: hasMoved && near(after.predictiveVariances, before.predictiveVariances),
          c: !hasMoved,
        };
      },
    },
  ],
  points: ({ data }) => data.original,
  suitPoints: () => ({ seen: steps().initial }),
  thumbnail: { scene: "precise" },
  excerpts: ["posterior"],
  table: ({ data }) => data.original.table,
});

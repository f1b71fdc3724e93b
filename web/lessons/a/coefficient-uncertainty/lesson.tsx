import {
  Controls,
  choice,
  defineLesson,
  type Edits,
  edits,
  given,
  harmless,
  memo,
  near,
  seed,
  slider,
  Text,
} from "../../../kit/index.ts";
import { Panels, type Point } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { Estimates, Intervals, OpenedSample } from "./panels.tsx";
import {
  AREA,
  BEDROOMS,
  beyondArea,
  DRAWS,
  type Redrawn,
  redrawnHouses,
  SEED,
  SPREADS,
  sampleOf,
} from "./redraws.ts";

const SOLVERS = ["normal", "qr", "svd"] as const;

const openSample = memo((engine, seed: number, spread: number, edits: Edits, index: number) => {
  const redrawn = redrawnHouses(engine, seed, spread, edits);
  const table = sampleOf(engine, redrawn, index);
  const fits = SOLVERS.map((solver) => engine.fit({ ...table, model: { kind: "ols", solver } }));
  const { values } = engine.predict(fits[0], table.columns);
  return {
    table,
    points: beyondArea(engine, redrawn, table),
    weights: fits.map(({ coefficients }) => coefficients[BEDROOMS]),
    priceError: engine.compare(values, redrawn.houses.columns.mean).meanAbsoluteError,
  };
});

/** Opens the sample whose two weights score lowest. */
function opening({ draws }: Redrawn, score: (weights: Point) => number): { opened: number } {
  const scores = draws.map(({ point }) => score(point));
  return { opened: scores.indexOf(Math.min(...scores)) + 1 };
}

export default defineLesson({
  state: {
    spread: choice(["tight", "usual", "loose"], "usual"),
    /** The number of the sample on show; 0 is the one whose bedroom weight errs most towards the wrong sign. */
    opened: slider(0, [0, DRAWS], { step: 1 }),
    edits: edits(),
    seed: seed(SEED),
  },

  compute({ spread, opened, edits, seed }, engine) {
    const redrawn = redrawnHouses(engine, seed, SPREADS[spread], edits);
    const draw = opened === 0 ? redrawn.unluckiest : redrawn.draws[opened - 1];
    return { redrawn, draw, sample: openSample(engine, seed, SPREADS[spread], edits, draw.index) };
  },

  view({ result: { redrawn, draw, sample }, set, control }) {
    const shared = { of: redrawn, opened: draw };
    const onOpen = (index: number): void => set({ opened: index + 1 });
    return (
      <>
        <Panels>
          <OpenedSample {...shared} points={sample.points} />
          <Estimates {...shared} onOpen={onOpen} />
        </Panels>
        <Intervals {...shared} onOpen={onOpen} />
        <Text name="solvers" />
        <Controls>
          {!redrawn.data.isOwn && control("spread")}
          <div style={{ flex: "1 1 280px", alignSelf: "end" }}>
            <Text name={redrawn.data.isOwn ? "own" : "simulated"} />
          </div>
        </Controls>
      </>
    );
  },

  quantities: ({ result: { redrawn, draw, sample } }) => ({
    noise: given(redrawn.houses.noise),
    number: given(draw.index + 1),
    normal: harmless(sample.weights[0]),
    qr: harmless(sample.weights[1]),
    svd: harmless(sample.weights[2]),
    lower: harmless(draw.interval[0]),
    upper: harmless(draw.interval[1]),
    priceError: sample.priceError,
    mean: redrawn.slopes.means[1],
    coverage: 100 * redrawn.coverage[BEDROOMS],
    negatives: redrawn.negatives,
    error: redrawn.errors[BEDROOMS],
    areaError: redrawn.errors[AREA],
    overlap: given(redrawn.overlap),
    trade: redrawn.slopes.correlation[0][1],
  }),

  scenes: {
    typical: ({ redrawn }) =>
      opening(redrawn, ([, weight]) => Math.abs(weight - redrawn.houses.truth[BEDROOMS])),
    tooHigh: ({ redrawn }) => opening(redrawn, ([, weight]) => -weight),
    tight: [{ spread: "tight" }, "typical"],
  },
  sceneCharts: { typical: 2, tooHigh: 2 },

  checks,
  questions: [
    {
      change: { spread: "loose" },
      answer: "a",
      derive({ result: before }, { result: after }) {
        const ratio = after.redrawn.errors[AREA] / before.redrawn.errors[AREA];
        return { a: near(ratio, 0.5, 0.15), b: near(ratio, 1, 0.05), c: ratio > 1.05 };
      },
    },
  ],
  points: ({ redrawn }) => redrawn.data,
  suitPoints: () => ({ opened: 0 }),
  thumbnail: { charts: [2] },
  excerpts: ["redraw", "inference"],
  table: ({ sample }) => sample.table,
});

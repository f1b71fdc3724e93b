import { Controls, choice, defineLesson, memo, seed, slider, Text } from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { Estimates, Intervals, OpenedSample } from "./panels.tsx";
import {
  AREA,
  BEDROOMS,
  beyondArea,
  DRAWS,
  redrawnHouses,
  SEED,
  SPREADS,
  sampleOf,
} from "./redraws.ts";

const SOLVERS = ["normal", "qr", "svd"] as const;

const openSample = memo((engine, seed: number, spread: number, index: number) => {
  const redrawn = redrawnHouses(engine, seed, spread);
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

export default defineLesson({
  state: {
    spread: choice(["tight", "usual", "loose"], "usual"),
    /** The number of the sample on show; 0 is the one with the lowest bedroom weight. */
    opened: slider(0, [0, DRAWS], { step: 1 }),
    seed: seed(SEED),
  },

  compute({ spread, opened, seed }, engine) {
    const redrawn = redrawnHouses(engine, seed, SPREADS[spread]);
    const draw = opened === 0 ? redrawn.unluckiest : redrawn.draws[opened - 1];
    return { redrawn, draw, sample: openSample(engine, seed, SPREADS[spread], draw.index) };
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
        <Controls>
          {control("spread")}
          <div style={{ flex: "1 1 280px", alignSelf: "end", fontSize: "15px" }}>
            <Text name="solvers" />
          </div>
        </Controls>
      </>
    );
  },

  quantities: ({ result: { redrawn, draw, sample } }) => ({
    number: draw.index + 1,
    normal: sample.weights[0],
    qr: sample.weights[1],
    svd: sample.weights[2],
    lower: draw.interval[0],
    upper: draw.interval[1],
    priceError: sample.priceError,
    mean: redrawn.slopes.means[1],
    coverage: 100 * redrawn.coverage[BEDROOMS],
    negatives: redrawn.negatives,
    error: redrawn.errors[BEDROOMS],
    areaError: redrawn.errors[AREA],
    overlap: redrawn.overlap,
    trade: redrawn.slopes.correlation[0][1],
  }),

  checks,
  questions: [{ change: { spread: "loose" }, answer: "a" }],
  thumbnail: { charts: [2] },
  excerpts: ["redraw", "inference"],
  table: ({ sample }) => sample.table,
});

import { Controls, defineLesson, memo, seed, slider, steps, Text } from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { Estimates, Intervals, OpenedSample } from "./panels.tsx";
import {
  AREA,
  BEDROOMS,
  beyondArea,
  DRAWS,
  type Draw,
  drawnUpTo,
  redrawnHouses,
  SEED,
  SPREAD,
  sampleOf,
} from "./redraws.ts";

const SOLVERS = ["normal", "qr", "svd"] as const;

const openSample = memo((engine, seed: number, spread: number, index: number) => {
  const table = sampleOf(engine, redrawnHouses(engine, seed, spread), index);
  const fits = SOLVERS.map((solver) => engine.fit({ ...table, model: { kind: "ols", solver } }));
  const { scores } = engine.evaluate({ ...table, loss: "squared" }, fits[0].coefficients);
  const { mean } = redrawnHouses(engine, seed, spread).houses.columns;
  return {
    table,
    points: beyondArea(engine, table),
    weights: fits.map(({ coefficients }) => coefficients[BEDROOMS]),
    priceError: engine.compare(scores, mean).meanAbsoluteError,
  };
});

export default defineLesson({
  state: {
    spread: slider(SPREAD, [0.3, 2], { step: 0.05 }),
    count: steps(),
    /** The number of the sample on show; 0 is the one with the lowest bedroom weight so far. */
    opened: slider(0, [0, DRAWS], { step: 1 }),
    seed: seed(SEED),
  },

  compute({ spread, count, opened, seed }, engine) {
    const redrawn = redrawnHouses(engine, seed, spread);
    const shown = drawnUpTo(engine, seed, spread, count);
    const draw = shown.all.find(({ index }) => index + 1 === opened) ?? shown.all[0];
    return { redrawn, shown, draw, sample: openSample(engine, seed, spread, draw.index) };
  },

  view({ result: { redrawn, shown, draw, sample }, set, control }) {
    const onOpen = ({ index }: Draw): void => set({ opened: index + 1 });
    const shared = { of: redrawn, shown, opened: draw, onOpen };
    return (
      <>
        <Panels least={250}>
          <Estimates {...shared} />
          <Intervals {...shared} />
          <OpenedSample points={sample.points} draw={draw} truth={redrawn.houses.truth[BEDROOMS]} />
        </Panels>
        <Text name="solvers" />
        <Controls>
          {control("count", { last: DRAWS - 1, shown: `${shown.all.length} / ${DRAWS}` })}
          {control("spread")}
        </Controls>
      </>
    );
  },

  numbers: ({ result: { redrawn, shown, draw, sample } }) => ({
    count: shown.all.length,
    number: draw.index + 1,
    normal: sample.weights[0],
    qr: sample.weights[1],
    svd: sample.weights[2],
    lower: draw.lower[BEDROOMS],
    upper: draw.upper[BEDROOMS],
    priceError: sample.priceError,
    mean: redrawn.slopes.means[1],
    coverage: 100 * redrawn.coverage[BEDROOMS],
    negatives: redrawn.draws.filter(({ point }) => point[1] < 0).length,
    error: redrawn.errors[BEDROOMS],
    areaError: redrawn.errors[AREA],
    overlap: redrawn.overlap,
    trade: redrawn.slopes.correlation[0][1],
  }),

  checks,
  questions: [{ change: { spread: 2 }, answer: "a" }],
  excerpts: ["redraw", "inference"],
  table: ({ sample }) => sample.table,
});

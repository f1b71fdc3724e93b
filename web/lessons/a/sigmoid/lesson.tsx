import {
  Controls,
  defineLesson,
  edits,
  Given,
  given,
  Harmless,
  harmless,
  Notes,
  near,
  Readouts,
  seed,
  slider,
  toggle,
  Yours,
} from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  clamp,
  format,
  Handle,
  linspace,
  type Range,
  zip,
} from "../../../marks/index.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
import { HEIGHTS, heightOf, placed, SCALES, ticksOf } from "./axis.ts";
import { checks } from "./checks.ts";
import { Ends, rowHeights, Stairs } from "./marks.tsx";
import { population, SIZES, scalesAt, unscreened, XS } from "./population.ts";

/** The steepness knob rides on the curve where the log-odds take this value. */
const KNOB_SCORE = -1.5;
const SLOPES: Range = [-5, 5];
const MIDPOINTS: Range = [0.5, 5.5];

export default defineLesson({
  state: {
    midpoint: slider(3, MIDPOINTS),
    slope: slider(1.5, SLOPES, { step: 0.005 }),
    cursor: slider(3.5, [0, 4.5]),
    scale: slider(0, [0, 2], { step: 0.02 }),
    rare: toggle(),
    edits: edits(),
    seed: seed(4),
  },

  compute({ midpoint, slope, cursor, scale, rare, edits, seed }, engine) {
    const coefficients = [-slope * midpoint, slope];
    const step = scalesAt(engine, coefficients, [cursor, cursor + 1]);
    const sizes = linspace([-5, 6], 12)
      .map((units) => cursor + units)
      .filter((size) => size >= SIZES[0] && size <= SIZES[1] - 0.5);
    const name = SCALES[Math.round(scale)];
    return {
      ...population(engine, seed, rare, edits),
      ...{ step, sizes, name },
      stairs: scalesAt(engine, coefficients, sizes),
      ticks: ticksOf(engine, name),
      curve: zip(XS, scalesAt(engine, coefficients, XS).probability),
      knobProbability: engine.respond("logit", [KNOB_SCORE]).means[0],
    };
  },

  view({ state, result, set, t, control }) {
    const { midpoint, slope, cursor, scale } = state;
    const { data, ruler, name, step, cases, bells, sizes, stairs } = result;
    const knobSize = clamp(midpoint + KNOB_SCORE / (slope || 1e-3), SIZES);
    const rows = rowHeights(scale);
    const referenceName = t(data.isOwn ? "bestFit" : "truth");
    const change = ([from, to]: number[]): string => `${format(from)} → ${format(to)}`;
    return (
      <>
        <Chart
          title={t(name)}
          x={SIZES}
          y={HEIGHTS}
          xTicks={ruler.ticks(SIZES)}
          yTicks={result.ticks
            .map(([p, value]) => [heightOf(p, scale), format(value)] as const)
            .filter(([height]) => height === clamp(height, HEIGHTS))}
          xLabel={data.isOwn ? "x" : t("size")}
          yLabel={t(`axis.${name}`)}
          height={420}
        >
          <Band x={[cursor, cursor + 1]} opacity={0.1} />
          <Ends {...{ scale, cases, bells }} />
          <Curve
            points={placed(result.referenceCurve, scale)}
            color="best"
            width={1.5}
            dashed
            label={referenceName}
            labelAt={name === "probability" ? 0.58 : 0.9}
            side="left"
          />
          <Harmless>
            <Stairs {...{ sizes, stairs, cursor, scale, name }} />
          </Harmless>
          <Given>
            <Curve points={placed(result.curve, scale)} width={3} />
          </Given>
          <Yours of="sigmoid" />
          <PointEditor
            data={data}
            at={cases.map(([size, label]) => [size, rows[label]])}
            rowAt={([size, height]) => [ruler.toOwn(size), Number(2 * height > rows[0] + rows[1])]}
            onEdit={(edits) => set({ edits: state.rare ? unscreened(edits, state.edits) : edits })}
          />
          <Handle
            at={[knobSize, heightOf(result.knobProbability, scale)]}
            axis="x"
            name={t("slope")}
            label={t("steepness")}
            side={name === "odds" ? "below" : "left"}
            onMove={([x]) => set({ slope: KNOB_SCORE / (x - midpoint || -1e-3) })}
          />
          <Handle
            at={[midpoint, heightOf(0.5, scale)]}
            axis="x"
            name={t("midpoint")}
            label={t("midpoint")}
            side={name === "odds" ? "below" : "left"}
            onMove={([midpoint]) => set({ midpoint })}
          />
          <Handle
            at={[cursor + 0.5, HEIGHTS[0] + 0.055]}
            axis="x"
            color="data"
            name={t("cursor")}
            onMove={([middle]) => set({ cursor: middle - 0.5 })}
          />
        </Chart>
        <Controls>
          {control("scale", {
            shown: given(t(`short.${name}`)),
            marks: SCALES.map((each, at) => ({ at, label: t(`short.${each}`) })),
          })}
          {control("slope", {
            shown: given(slope / ruler.unit),
            marks: [{ at: clamp(result.reference[1], SLOPES), label: referenceName }],
          })}
        </Controls>
        <Controls>
          <Harmless>
            <Readouts
              items={SCALES.map((each) => ({
                label: t(`short.${each}`),
                value: change(step[each].map((value) => (Math.abs(value) < 1e-12 ? 0 : value))),
                color: each === name ? "model" : "data",
              }))}
            />
          </Harmless>
          {!data.isOwn && control("rare")}
        </Controls>
        <Notes of={result.fits} />
      </>
    );
  },

  quantities: ({ state: { cursor, slope, midpoint }, result: { step, ruler, reference } }) => ({
    weight: given(slope / ruler.unit),
    midpoint: given(ruler.toOwn(midpoint)),
    from: given(ruler.toOwn(cursor)),
    unit: given(ruler.unit),
    rise: given(slope),
    ratio: harmless(step.odds[1] / step.odds[0]),
    p: harmless(step.probability[0]),
    nextP: harmless(step.probability[1]),
    odds: harmless(step.odds[0]),
    nextOdds: harmless(step.odds[1]),
    bestWeight: reference[1] / ruler.unit,
    bestMidpoint: reference[1] === 0 ? null : ruler.toOwn(-reference[0] / reference[1]),
  }),

  scenes: {
    steep: { slope: 4 },
    odds: { scale: 1 },
    logOdds: { scale: 2 },
    rareOutcome: { cursor: 0 },
    truth: ({ reference: [intercept, slope] }) => ({
      scale: 2,
      slope,
      midpoint: -intercept / slope,
    }),
  },

  checks,
  questions: [
    {
      setup: { slope: 3.125 },
      change: { rare: true },
      answer: "a",
      derive({ result: before }, { result: after }) {
        const [[b, w], [newB, newW]] = [before.reference, after.reference];
        const slide = b / w - newB / newW;
        const highest = Math.max(...after.referenceCurve.map(([, p]) => p));
        return { a: slide > 0.1 && near(newW, w), b: near(slide, 0) && newW < w, c: highest < 0.2 };
      },
    },
  ],
  points: ({ data }) => data,
  suitPoints({ result: { reference } }) {
    const [intercept, slope] = reference;
    const midpoint = slope === 0 ? 3 : clamp(-intercept / slope, MIDPOINTS);
    return { midpoint, slope: slope < 0 ? -1.5 : 1.5 };
  },
  excerpts: ["logistic-loss", "gda"],
  table: ({ data }) => data.table,
});

import {
  Controls,
  defineLesson,
  edits,
  given,
  Notes,
  Readouts,
  Solution,
  seed,
  slider,
  toggle,
} from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  format,
  Handle,
  Label,
  Line,
  linspace,
  Panels,
  type Point,
  Points,
  type Range,
  Rule,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { FAR, fitBoth, journey, ordinary, PLACES, withExtras } from "./cuts.ts";
import { CloseUp, Journey, missedCases } from "./panels.tsx";

const WHOLE: Range = [-0.5, 21];
const SIZES = [...linspace([-0.5, 7], 61), ...linspace([8, 21], 14)];

export default defineLesson({
  state: { place: slider(FAR, PLACES), surprise: toggle(), edits: edits(), seed: seed() },

  compute({ place, surprise, edits, seed }, engine) {
    const cases = ordinary(engine, seed, edits);
    const data = withExtras(cases, place, surprise);
    const now = fitBoth(engine, data);
    const { before } = cases;
    const features = ["x"];
    const oldLine = { kind: "mean" as const, coefficients: before.squared.coefficients };
    const sigmoid = {
      kind: "mean" as const,
      link: "logit" as const,
      coefficients: now.logistic.coefficients,
    };
    const oldGuess = engine.predict({ features, rule: oldLine }, { x: [place] }).values[0];
    return {
      cases,
      data,
      now,
      before,
      oldGuess,
      oldGuesses: engine.predict({ features, rule: oldLine }, data.columns).values,
      curve: zip(SIZES, engine.predict({ features, rule: sigmoid }, { x: SIZES }).values),
      stops: journey(engine, seed, edits, surprise),
    };
  },

  view({ state: { place }, result, set, t, control }) {
    const { data, now, before, oldGuess, oldGuesses, curve, stops } = result;
    const { ruler } = result.cases;
    const count = result.cases.sizes.length;
    const xLabel = result.cases.points.isOwn ? "x" : t("size");
    const moved = (method: keyof typeof now): string =>
      t("moved", {
        from: format(ruler.toOwn(before[method].cut), digits),
        to: format(ruler.toOwn(now[method].cut), digits),
      });
    const { x: sizes, y: labels } = data.columns;
    const points = zip(sizes, labels);
    const digits = ruler.isMoved ? 5 : 3;
    const isNear = place < 11;
    const isSteeper = now.squared.coefficients[1] > before.squared.coefficients[1];
    const extras = points.slice(count);
    const anchors = extras.map(([size], i): Point => [size, oldGuesses[count + i]]);
    return (
      <>
        <Chart
          title={t("fits")}
          x={WHOLE}
          xTicks={ruler.ticks(WHOLE)}
          y={[-0.5, 2.3]}
          yTicks={[0, 0.5, 1, 2]}
          xLabel={xLabel}
          yLabel={result.cases.points.isOwn ? "y" : t("label")}
          height={185}
        >
          <Rule y={0.5} />
          <Segments from={extras} to={anchors} width={1} opacity={0.45} />
          <Line
            coefficients={before.squared.coefficients}
            width={1.2}
            dashed
            label={t("earlier")}
            side={isSteeper ? "right" : "left"}
          />
          <Solution>
            <Curve points={curve} color="rival" />
            <Label at={[isNear ? 18 : 9.5, 1]} text={t("logistic")} color="rival" />
            <Line coefficients={now.squared.coefficients} width={2.5} />
            <Points points={[[now.squared.cut, 0.5]]} color="model" />
          </Solution>
          <Points points={points} labels={labels} opacity={0.8} />
          {/* Near the other cases both lines rise through the extras, so words go below. */}
          {isNear && (
            <Label at={[place, 0.72]} text={t("extras")} side="right" gap={18} color="model" />
          )}
          <Label
            at={isNear ? [Math.max(place, 6), 0.25] : [place, 1.55]}
            text={t("oldGuess", { oldGuess })}
            color="loss"
            side={isNear ? "right" : "above"}
          />
          <Handle
            at={[place, 1]}
            axis="x"
            name={t("place")}
            label={isNear ? undefined : t("extras")}
            side="below"
            onMove={([place]) => set({ place })}
          />
        </Chart>
        <Panels>
          <CloseUp
            {...{ sizes, labels, now, before, ruler, xLabel }}
            data={result.cases.points}
            onEdit={(edits) => set({ edits })}
          />
          <Solution>
            <Journey
              {...{ stops, ruler }}
              at={[place, now.squared.cut]}
              home={before.squared.cut}
              onPlace={(place) => set({ place })}
            />
          </Solution>
        </Panels>
        <Controls>
          <Readouts
            items={[
              {
                label: t("squaredCut"),
                value: moved("squared"),
                color: "model",
              },
              {
                label: t("logisticCut"),
                value: moved("logistic"),
                color: "rival",
              },
            ]}
          />
          {control("surprise")}
        </Controls>
        <Notes of={[now.logistic]} />
      </>
    );
  },

  quantities: ({
    state,
    result: {
      cases: { ruler },
      data,
      now,
      before,
      oldGuess,
    },
  }) => ({
    place: given(ruler.toOwn(state.place)),
    oldGuess,
    oldSlope: before.squared.coefficients[1] / ruler.unit,
    slope: now.squared.coefficients[1] / ruler.unit,
    oldCut: ruler.toOwn(before.squared.cut),
    cut: ruler.toOwn(now.squared.cut),
    oldLogistic: ruler.toOwn(before.logistic.cut),
    logistic: ruler.toOwn(now.logistic.cut),
    missed: missedCases(data.columns.x, data.columns.y, now.squared.cut).length,
  }),

  scenes: { among: { place: 4 }, beyond: { place: 7.5 }, tooRight: { place: 12 } },

  checks,
  questions: [
    {
      change: { surprise: true },
      answer: "b",
      derive({ result: before }, { result: after }) {
        const [line, curve] = (["squared", "logistic"] as const).map((method) =>
          Math.abs(1 - after.now[method].coefficients[1] / before.now[method].coefficients[1]),
        );
        return { a: line > curve, b: curve > line, c: Math.max(line, curve) < 0.05 };
      },
    },
  ],
  points: ({ cases }) => cases.points,
  excerpts: ["squared-loss", "logistic-loss"],
  table: ({ cases, data }) => ({
    ...data,
    columns: { ...data.columns, x: data.columns.x.map(cases.ruler.toOwn) },
  }),
});

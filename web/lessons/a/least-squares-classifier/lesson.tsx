import {
  Controls,
  defineLesson,
  Notes,
  Readouts,
  seed,
  slider,
  toggle,
} from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  Handle,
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
import { checks } from "./checks.ts";
import { FAR, fitBoth, journey, ORDINARY, PLACES, tumours, withoutExtras } from "./cuts.ts";
import { CloseUp, Journey, missedCases } from "./panels.tsx";

const SIZES = [...linspace([-0.5, 7], 61), ...linspace([8, 21], 14)];

export default defineLesson({
  state: { place: slider(FAR, PLACES), surprise: toggle(), seed: seed() },

  compute({ place, surprise, seed }, engine) {
    const data = tumours(engine, seed, place, surprise);
    const now = fitBoth(engine, data);
    const before = withoutExtras(engine, seed);
    const features = ["x"];
    const oldLine = { kind: "mean" as const, coefficients: before.squared.coefficients };
    const sigmoid = {
      kind: "mean" as const,
      link: "logit" as const,
      coefficients: now.logistic.coefficients,
    };
    const oldGuess = engine.predict({ features, rule: oldLine }, { x: [place] }).values[0];
    return {
      data,
      now,
      before,
      oldGuess,
      oldGuesses: engine.predict({ features, rule: oldLine }, data.columns).values,
      curve: zip(SIZES, engine.predict({ features, rule: sigmoid }, { x: SIZES }).values),
      stops: journey(engine, seed, surprise),
    };
  },

  view({ state: { place }, result, set, t, control }) {
    const { data, now, before, oldGuess, oldGuesses, curve, stops } = result;
    const { x: sizes, y: labels } = data.columns;
    const points = zip(sizes, labels);
    const isNear = place < 11;
    const extras = points.slice(ORDINARY);
    const anchors = extras.map(([size], i): Point => [size, oldGuesses[ORDINARY + i]]);
    return (
      <>
        <Chart
          title={t("fits")}
          x={[-0.5, 21]}
          y={[-0.5, 2.3]}
          yTicks={[0, 0.5, 1, 2]}
          xLabel={t("size")}
          yLabel={t("label")}
          height={185}
        >
          <Rule y={0.5} />
          <Segments from={extras} to={anchors} width={1} opacity={0.45} />
          <Line
            coefficients={before.squared.coefficients}
            width={1.2}
            dashed
            label={t("earlier")}
          />
          <Curve points={curve} color="rival" />
          <Label at={[9.5, 1]} text={t("logistic")} color="rival" />
          <Line coefficients={now.squared.coefficients} width={2.5} />
          <Points points={points} labels={labels} opacity={0.8} />
          <Points points={[[now.squared.cut, 0.5]]} color="model" />
          <Label
            at={[isNear ? 1.15 * place : place, 1.55]}
            text={t("oldGuess", { oldGuess })}
            color="loss"
            side={isNear ? "right" : "above"}
          />
          <Handle
            at={[place, 1]}
            axis="x"
            name={t("place")}
            label={t("extras")}
            side="below"
            onMove={([place]) => set({ place })}
          />
        </Chart>
        <Panels>
          <CloseUp {...{ sizes, labels, now, before }} />
          <Journey
            stops={stops}
            at={[place, now.squared.cut]}
            home={before.squared.cut}
            onPlace={(place) => set({ place })}
          />
        </Panels>
        <Controls>
          <Readouts
            items={[
              {
                label: t("squaredCut"),
                value: t("moved", { from: before.squared.cut, to: now.squared.cut }),
                color: "model",
              },
              {
                label: t("logisticCut"),
                value: t("moved", { from: before.logistic.cut, to: now.logistic.cut }),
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

  quantities: ({ state, result: { data, now, before, oldGuess } }) => ({
    place: state.place,
    oldGuess,
    oldSlope: before.squared.coefficients[1],
    slope: now.squared.coefficients[1],
    oldCut: before.squared.cut,
    cut: now.squared.cut,
    oldLogistic: before.logistic.cut,
    logistic: now.logistic.cut,
    missed: missedCases(data.columns.x, data.columns.y, now.squared.cut).length,
  }),

  checks,
  questions: [{ change: { surprise: true }, answer: "b" }],
  excerpts: ["squared-loss", "logistic-loss"],
  table: ({ data }) => data,
});

import { Controls, choice, defineLesson, Readouts, seed, slider } from "../../../kit/index.ts";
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
  Segments,
  zip,
} from "../../../marks/index.ts";
import { SineTruth } from "../../shared/sine-truth.tsx";
import { checks } from "./checks.ts";
import { ACROSS, AttentionRow, Bias, QUERIES } from "./panels.tsx";
import { bothFits, redrawnErrors, SOURCES, sampleOf, summarized, truthAt } from "./redraws.ts";

const XS = linspace([0, 1], 101);

export default defineLesson({
  state: {
    query: slider(0, [0, 1]),
    tau: slider(0.1, [0.01, 0.5], { log: true }),
    source: choice(SOURCES),
    seed: seed(6),
  },

  compute({ query, tau, source, seed }, engine) {
    const data = sampleOf(engine, source, seed);
    const fits = bothFits(engine, data, tau);
    // The weighted mean of x is the same average, with x as its target.
    const positions = { ...fits.average, rule: { ...fits.average.rule, targets: data.columns.x } };
    return {
      data,
      average: engine.localFit(fits.average, [query]),
      line: engine.localFit(fits.line, [query]),
      centre: engine.localFit(positions, [query]).value,
      truth: truthAt(source, query),
      averages: zip(XS, engine.predict(fits.average, { x: XS }).values),
      lines: zip(XS, engine.predict(fits.line, { x: XS }).values),
    };
  },

  background: {
    dependsOn: ["tau", "source"],
    *run({ tau, source }, engine) {
      for (const errors of redrawnErrors(engine, source, tau, QUERIES)) {
        yield summarized(engine, errors);
      }
    },
  },

  view({ state: { query, source }, result, later, set, t, control }) {
    const { data, average, line, truth } = result;
    const isThree = source === "three";
    const heaviest = Math.max(...average.weights);
    const growth = source === "dense" ? 3 : 6;
    const radii = average.weights.map((w) => 1.8 + growth * Math.sqrt(w / heaviest));
    const centre: Point = [result.centre, average.value];
    const flat: Point = [query, average.value];
    const tilted: Point = [query, line.value];
    return (
      <>
        <Panels shares={[4, 3]}>
          <div>
            <Chart
              title={t("fit")}
              x={ACROSS}
              y={isThree ? [-0.2, 1.2] : [-1.5, 1.5]}
              xLabel="x"
              yLabel="y"
              height={260}
            >
              {isThree ? (
                <Line coefficients={[0, 1]} color="best" width={1.5} dashed />
              ) : (
                <SineTruth label={t("truth")} />
              )}
              <Points points={zip(data.columns.x, data.columns.y)} radius={radii} opacity={0.3} />
              <Curve points={result.lines} color="rival" width={1.2} />
              <Curve points={result.averages} width={1.2} />
              <Segments from={[centre]} to={[tilted]} color="rival" width={3.5} />
              <Segments from={[centre]} to={[flat]} color="model" width={3.5} />
              <Points points={[centre]} shape="cross" />
              <Label
                at={centre}
                text={t("centre")}
                side={query < 0.5 ? "right" : "left"}
                gap={16}
              />
              <Points points={[tilted]} color="rival" />
              <Handle at={flat} axis="x" name={t("query")} onMove={([query]) => set({ query })} />
            </Chart>
            <AttentionRow
              keys={data.columns.x}
              weights={average.weights}
              query={query}
              onQuery={(query) => set({ query })}
            />
          </div>
          <Bias title={t(isThree ? "exactBias" : "bias")} errors={later} query={query} />
        </Panels>
        <Controls>
          {control("tau")}
          {control("source")}
          <Readouts
            items={[
              { label: t("average"), value: average.value, color: "model" },
              { label: t("line"), value: rounded(line.value), color: "rival" },
              { label: t("truth"), value: rounded(truth), color: "best" },
            ]}
          />
        </Controls>
      </>
    );
  },

  numbers: ({ state: { query }, result: { average, line, centre, truth } }) => ({
    query,
    centre,
    average: average.value,
    line: rounded(line.value),
    slope: line.slopes[0],
    offset: query - centre,
    truth: rounded(truth),
  }),

  checks,
  questions: [{ change: { source: "dense" }, answer: "b" }],
  excerpts: ["local-regression", "softmax"],
  table: ({ data }) => data,
});

/** Shows a zero that carries rounding error, such as sin 2 pi, as 0. */
function rounded(value: number): number {
  return Math.abs(value) < 1e-9 ? 0 : value;
}

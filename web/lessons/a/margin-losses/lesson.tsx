import { Controls, choice, defineLesson, Ledger, slider, vector } from "../../../kit/index.ts";
import {
  along,
  Boundary,
  Chart,
  footOn,
  Handle,
  Panels,
  Points,
  type Range,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { LOSSES, lossCurves, lossStrips, NAMES, NORMAL } from "./losses.ts";
import { LossCurves, Toll } from "./panels.tsx";

const SIDE: Range = [-3.8, 3.8];

export default defineLesson({
  state: {
    point: vector([2.5, 1], SIDE),
    label: choice(["positive", "negative"]),
    shaded: choice(NAMES, "squared"),
    length: slider(1, [0.25, 4], { step: 0.05 }),
  },

  compute({ point, label, shaded, length }, engine) {
    const { columns, features, target } = engine.sample("blobs", { seed: 4, n: 30 });
    const sign = label === "positive" ? 1 : -1;
    // The dragged example is the first row.
    const signs = [sign, ...columns.s];
    const x1 = [point[0], ...columns.x1];
    const x2 = [point[1], ...columns.x2];
    const data = { columns: { x1, x2, y: signs.map((s) => Number(s > 0)) }, features, target };
    const coefficients = [0, length * NORMAL[0], length * NORMAL[1]];
    const evaluations = NAMES.map((name) =>
      engine.evaluate({ ...data, loss: LOSSES[name] }, coefficients),
    );
    const margins = evaluations[0].scores.map((score, i) => signs[i] * score);
    return {
      data,
      sign,
      coefficients,
      margins,
      paid: evaluations.map(({ losses }) => losses[0]),
      // Slopes are by the score. The pull is minus the slope by the margin.
      pulls: evaluations.map(({ slopes }) => -sign * slopes[0]),
      means: evaluations.map(({ value }) => value),
      curves: lossCurves(engine),
      strips: lossStrips(engine, shaded, length, sign),
    };
  },

  view({ state: { point, shaded, length }, result, set, t, control }) {
    const { data, sign, coefficients, paid, pulls, means } = result;
    const [margin, ...margins] = result.margins;
    const labels = data.columns.y.slice(1);
    const slide = (to: number): void =>
      set({ point: along(point, NORMAL, (sign * (to - margin)) / length) });
    return (
      <>
        <Panels shares={[5, 6]}>
          <Chart title={t("plane")} x={SIDE} y={SIDE} xLabel="x₁" yLabel="x₂" height={300} equal>
            <Toll strips={result.strips} />
            <Boundary
              coefficients={coefficients}
              color="data"
              label="t = 0"
              labelAt={0.85}
              side={sign > 0 ? "left" : "right"}
            />
            <Boundary
              coefficients={coefficients}
              level={sign}
              color="data"
              width={1}
              dashed
              label="t = 1"
              labelAt={0.2}
              side={sign > 0 ? "right" : "left"}
            />
            <Points
              points={zip(data.columns.x1, data.columns.x2).slice(1)}
              labels={labels}
              radius={3}
              opacity={0.7}
            />
            <Segments from={[point]} to={[footOn(coefficients, point)]} color="model" />
            <Handle
              at={point}
              name={t("example")}
              label={t(sign > 0 ? "label.positive" : "label.negative")}
              onMove={(point) => set({ point })}
            />
            <Points points={[point]} labels={[sign]} radius={3.5} />
          </Chart>
          <LossCurves
            curves={result.curves}
            chosen={shaded}
            margin={margin}
            paid={paid}
            others={{ margins, labels }}
            onMargin={slide}
          />
        </Panels>
        <Panels>
          <Controls>
            {control("shaded")}
            {control("label")}
            {control("length")}
          </Controls>
          <Ledger
            head={["", ...NAMES.map((name) => t(`shaded.${name}`))]}
            rows={[
              [t("paid"), ...paid],
              [t("pull"), ...pulls],
              [t("mean"), ...means],
            ]}
            digits={2}
          />
        </Panels>
      </>
    );
  },

  quantities: ({ result: { margins, paid, means } }) => ({
    margin: margins[0],
    hinge: paid[1],
    logistic: paid[2],
    squared: paid[3],
    errorRate: means[0],
    meanHinge: means[1],
    meanLogistic: means[2],
  }),

  checks,
  questions: [{ setup: { shaded: "hinge" }, change: { length: 4 }, answer: "b" }],
  thumbnail: { charts: [2] },
  excerpts: ["margin-losses", "logistic-loss"],
  table: ({ data }) => data,
});

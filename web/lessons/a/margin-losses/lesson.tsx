import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  harmless,
  Ledger,
  slider,
  vector,
} from "../../../kit/index.ts";
import {
  along,
  Boundary,
  Chart,
  footOn,
  Handle,
  Panels,
  Points,
  Segments,
} from "../../../marks/index.ts";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { checks } from "./checks.ts";
import { LOSSES, lossCurves, lossStrips, NAMES, SIDE, setting } from "./losses.ts";
import { LossCurves, Toll } from "./panels.tsx";

export default defineLesson({
  state: {
    point: vector([2.5, 1], SIDE),
    label: choice(["positive", "negative"]),
    shaded: choice(NAMES, "squared"),
    length: slider(1, [0.25, 4], { step: 0.05 }),
    edits: edits(),
  },

  compute({ point, label, shaded, length, edits }, engine) {
    const { points, boundary } = setting(engine, edits);
    const { columns, features, target } = points.table;
    const sign = label === "positive" ? 1 : -1;
    // The dragged example is the first row.
    const signs = [sign, ...points.targets.map((y) => 2 * y - 1)];
    const x1 = [point[0], ...columns.x1];
    const x2 = [point[1], ...columns.x2];
    const data = { columns: { x1, x2, y: signs.map((s) => Number(s > 0)) }, features, target };
    const coefficients = boundary.map((value) => length * value);
    const evaluations = NAMES.map((name) =>
      engine.evaluate({ ...data, loss: LOSSES[name] }, coefficients),
    );
    const margins = evaluations[0].scores.map((score, i) => signs[i] * score);
    return {
      points,
      boundary,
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
    const { points, boundary, data, sign, coefficients, paid, pulls, means } = result;
    const [margin, ...margins] = result.margins;
    const labels = data.columns.y.slice(1);
    const slide = (to: number): void =>
      set({ point: along(point, boundary.slice(1), (sign * (to - margin)) / length) });
    return (
      <>
        <Panels shares={[5, 6]}>
          <Chart
            title={t("plane")}
            {...points.axes}
            xLabel="x₁"
            yLabel="x₂"
            height={300}
            onPress={(point) => set({ edits: points.added(point) })}
            equal
          >
            <Toll strips={result.strips} boundary={boundary} />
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
              labelAt={0.07}
              side={sign > 0 ? "right" : "left"}
            />
            <DataPoints
              data={points}
              radius={3}
              opacity={0.7}
              onEdit={(edits) => set({ edits })}
              removable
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
        <Ledger
          head={["", ...NAMES.map((name) => t(`shaded.${name}`))]}
          rows={[
            [t("paid"), ...paid],
            [t("pull"), ...pulls],
            [t("mean"), ...means],
          ]}
          digits={2}
        />
        <Controls>
          {control("shaded")}
          {control("label")}
          {control("length")}
        </Controls>
        <RescaledNote data={points} />
      </>
    );
  },

  quantities: ({ result: { margins, paid, means } }) => ({
    margin: harmless(margins[0]),
    hinge: paid[1],
    logistic: paid[2],
    squared: paid[3],
    errorRate: means[0],
    meanHinge: means[1],
    meanLogistic: means[2],
  }),

  scenes: {
    // Each point is on the normal (0.8, 0.6), or beside it at the same distance from the boundary.
    parallel: { point: [1, 3] },
    wrong: { point: [-1.6, -1.2], shaded: "logistic" },
    flat: { point: [-1.2, -0.9], shaded: "errors" },
    target: { point: [0.8, 0.6] },
    tooRight: { point: [2.4, 1.8] },
    silent: { point: [1.6, 1.2], shaded: "hinge" },
    mislabelled: { point: [1.92, 1.44], label: "negative", shaded: "hinge" },
  },

  checks,
  questions: [
    {
      setup: { shaded: "hinge" },
      change: { length: 4 },
      answer: "b",
      derive({ result: before }, { result: after }) {
        const [errors, hinge] = after.means.map((mean, k) => mean - before.means[k]);
        return {
          a: errors === 0 && hinge < 0,
          b: errors === 0 && hinge > 0,
          c: errors < 0 && hinge < 0,
        };
      },
    },
  ],
  points: ({ points }) => points.source,
  suitPoints: ({ result: { boundary } }) => ({ point: footOn(boundary, [0, 0], 2.5) }),
  thumbnail: { charts: [2] },
  excerpts: ["margin-losses", "logistic-loss"],
  table: ({ points }) => points.source.table,
});

import {
  Controls,
  choice,
  defineLesson,
  given,
  harmless,
  near,
  Readouts,
  Solution,
  seed,
  slider,
  toggle,
} from "../../../kit/index.ts";
import {
  Bars,
  Chart,
  type Color,
  Curve,
  format,
  Handle,
  Label,
  Panels,
  type Point,
  Points,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { COUNT, METHODS, modelOf, pathOf, tally, testError } from "./paths.ts";

const LAST = COUNT - 1;
const SLOPES = [-2.9, 3.7] as const;

/** Where the powers of ten stand among penalties that fall geometrically. */
function powerTicks(penalties: number[]): [number, string][] {
  const stride = Math.log(penalties[1] / penalties[0]);
  return [1e4, 1e3, 100, 10, 1].map((power) => [
    Math.log(power / penalties[0]) / stride,
    format(power),
  ]);
}

export default defineLesson({
  state: {
    /** The position among the penalties, from the largest. */
    place: slider(12, [0, LAST], { step: 1 }),
    method: choice(METHODS),
    reveal: toggle(),
    seed: seed(),
  },

  compute({ place, method, seed }, engine) {
    const path = pathOf(engine, seed, method);
    const at = Math.round(place);
    return {
      ...path,
      ...tally(path.slopes[at], path.truth),
      at,
      error: testError(engine, seed, modelOf(method, path.penalties[at])),
    };
  },

  view({ state, result, set, t, control, isConcealed }) {
    const reveal = state.reveal && !isConcealed;
    const { penalties, slopes, scores, truth, at, best, cautious } = result;
    const axis = {
      x: [-1.5, LAST + 1.5],
      xTicks: powerTicks(penalties),
      xLabel: t("falling"),
      height: 270,
    } as const;
    const colorOf = (j: number): Color => (reveal && truth[j] === 0 ? "rival" : "model");
    const used = slopes[at].flatMap((slope, j) => (slope === 0 ? [] : { slope, j }));
    const real = truth.flatMap((slope, j) => (slope === 0 ? [] : { slope, j }));
    const offset = (times: number): Point[] =>
      scores.map(({ loss, error }, k) => [k, loss + times * error]);
    const cursor = (height: number) => (
      <Handle
        at={[at, height]}
        axis="x"
        snap={1}
        name={t("place")}
        color="data"
        onMove={([place]) => set({ place: Math.min(Math.max(place, 0), LAST) })}
      />
    );
    return (
      <>
        <Panels>
          <Chart title={t("path")} {...axis} y={SLOPES} yLabel={t("coefficient")}>
            <Rule x={at} color="data" />
            {truth.map((_, j) => (
              <Curve
                key={j}
                points={slopes.map((row, k) => [k, row[j]])}
                color={colorOf(j)}
                width={slopes[at][j] === 0 ? 1 : 1.8}
                opacity={slopes[at][j] === 0 ? 0.3 : 0.9}
              />
            ))}
            {cursor(-2.55)}
          </Chart>
          <Chart
            title={t("validation")}
            {...axis}
            y={[0.6, 40]}
            yTicks={[1, 3, 10, 30]}
            yLabel={t("loss")}
            logY
          >
            <Rule x={at} color="data" />
            <Solution>
              <Segments from={offset(-1)} to={offset(1)} width={1} opacity={0.4} />
              <Curve points={offset(0)} color="loss" />
              <Rule y={scores[best].loss + scores[best].error} dashed />
              <Points points={[offset(0)[best]]} color="best" />
              <Points points={[offset(0)[cautious]]} color="best" hollow />
              <Label at={offset(-1)[best]} text={t("least")} color="best" side="below" />
            </Solution>
            {cursor(isConcealed ? 0.8 : scores[at].loss)}
          </Chart>
        </Panels>
        <Chart
          title={t(reveal ? "revealed" : "fit")}
          x={[0.3, 30.7]}
          y={SLOPES}
          xTicks={[1, 7, 13, 19, 25, 30]}
          xLabel={t("feature")}
          height={130}
        >
          <Rule y={0} />
          {(["model", "rival"] as const).map((color) => {
            const ends = used
              .filter(({ j }) => colorOf(j) === color)
              .map(({ slope, j }): Point => [j + 1, slope]);
            return (
              <g key={color}>
                <Bars points={ends} color={color} thickness={0.5} />
                <Points points={ends} color={color} radius={3} />
              </g>
            );
          })}
          {reveal && (
            <Points
              points={real.map(({ slope, j }) => [j + 1, slope])}
              color="best"
              shape="cross"
            />
          )}
        </Chart>
        <Controls>
          {control("place", {
            shown: given(format(penalties[at])),
            marks: [{ at: best, label: t("least") }],
          })}
          {control("method")}
          {!isConcealed && control("reveal")}
          <Readouts
            items={[
              { quantity: "used", color: "model" },
              { quantity: "error", color: "loss" },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({
    result: { penalties, scores, slopes, truth, at, best, real, spurious, error, plainError },
  }) => ({
    lambda: given(penalties[at]),
    used: harmless(real + spurious),
    real,
    spurious,
    score: harmless(scores[at].loss),
    error: harmless(error),
    plainError: harmless(plainError),
    bestLambda: penalties[best],
    bestSpurious: tally(slopes[best], truth).spurious,
  }),

  scenes: {
    empty: { place: 0 },
    first: { place: 2 },
    full: { place: LAST },
    chosen: ({ best }) => ({ place: best }),
    revealed: ["chosen", { reveal: true }],
    cautious: ({ cautious }) => ({ place: cautious, reveal: true }),
    elastic: [{ method: "elastic", reveal: true }, "chosen"],
  },

  checks,
  questions: [
    {
      setup: "revealed",
      change: [{ method: "ridge" }, "chosen"],
      answer: "c",
      derive({ result: lasso }, { result: ridge }) {
        const ratio = ridge.error / lasso.error;
        return { a: ratio < 0.9, b: near(ratio, 1, 0.1), c: ratio > 1.1 };
      },
    },
  ],
  thumbnail: { scene: "revealed" },
  excerpts: ["path", "coordinate-descent"],
  table: ({ data }) => data,
});

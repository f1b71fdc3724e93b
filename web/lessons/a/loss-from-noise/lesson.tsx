import {
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  Harmless,
  harmless,
  near,
  slider,
  Text,
} from "../../../kit/index.ts";
import {
  Bars,
  Chart,
  Curve,
  clamp,
  format,
  Handle,
  Panels,
  type Point,
  type Range,
  Rule,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { assess, LAYOUTS, NOISES, observable, overOutcomes, overScores } from "./noise.ts";
import { OwnPoints, ownFits } from "./own-points.tsx";

const LOSSES: Range = [0, 8];
const CLASSES = ["A", "B", "C"];

export default defineLesson({
  state: {
    noise: choice(NOISES),
    y: slider(2, [-4, 10]),
    score: slider(0.4, [-4, 4]),
    edits: edits(),
  },

  compute({ noise, edits, ...asked }, engine) {
    const y = observable(noise, asked.y);
    const score = clamp(asked.score, LAYOUTS[noise].scores);
    const { chances, losses } = assess(engine, noise, score, [y]);
    return {
      y,
      score,
      count: engine.respond("log", [score]).means[0],
      chance: chances[0],
      loss: losses[0],
      profile: overOutcomes(engine, noise, score),
      gaussian: noise === "laplace" ? overOutcomes(engine, "gaussian", score) : null,
      byScore: overScores(engine, noise, y),
      own: ownFits(engine, edits),
    };
  },

  view({ state: { noise }, result, set, t, control }) {
    const { y, score, chance, loss, profile, gaussian, byScore, own } = result;
    const { isDiscrete, outcomes, scores, top } = LAYOUTS[noise];
    const named = (k: number): [number, string] => [
      k,
      noise === "categorical" ? CLASSES[k] : String(k),
    ];
    const axis = {
      x: [outcomes[0] - 0.5, outcomes[1] + 0.5] as Range,
      xTicks: isDiscrete ? profile.ys.map(named) : undefined,
    };
    const shape = (values: number[], color: "model" | "loss") =>
      isDiscrete ? (
        <Bars points={zip(profile.ys, values)} color={color} opacity={0.25} thickness={0.6} />
      ) : (
        <Curve points={zip(profile.ys, values)} color={color} fill={0.08} baseline={0} />
      );
    const comparison = (values: "chances" | "losses", label?: string) =>
      gaussian && (
        <Curve
          points={zip(gaussian.ys, gaussian[values])}
          color="rival"
          width={1.3}
          label={label}
          labelAt={0.05}
          side="right"
          dashed
        />
      );
    // Labels stand on the side away from the curve.
    const [observationSide, predictionSide] =
      y >= score ? (["right", "left"] as const) : (["left", "right"] as const);
    const observation = (at: Point, color: "data" | "loss", label: string) => (
      <>
        <Segments from={[[y, 0]]} to={[at]} color={color} width={2.5} />
        <Harmless>
          <Handle
            at={at}
            axis="x"
            snap={isDiscrete ? 1 : 0.1}
            color={color}
            name={t("observed")}
            label={label}
            side={isDiscrete || color === "loss" ? "above" : observationSide}
            onMove={([y]) => set({ y })}
          />
        </Harmless>
      </>
    );
    const residuals =
      noise === "gaussian" || noise === "laplace" ? own.fits?.[noise].histogram : null;
    const padding = (scores[1] - scores[0]) / 25;
    return (
      <>
        <Panels>
          <div>
            <Chart title={t("belief")} {...axis} y={[0, top]} yLabel="p(y | x)" height={170}>
              {residuals && (
                <Bars
                  points={residuals.map(([r, density]) => [score + r, density])}
                  color="muted"
                  opacity={0.3}
                  thickness={0.75}
                />
              )}
              {comparison("chances")}
              {shape(profile.chances, "model")}
              {observation([y, chance], "data", "y")}
            </Chart>
            <Chart
              title={t("surprise")}
              {...axis}
              y={LOSSES}
              xLabel={t("observed")}
              yLabel="−log p"
              height={190}
            >
              {comparison("losses", t("noise.gaussian"))}
              {shape(profile.losses, "loss")}
              {observation([y, loss], "loss", format(loss))}
            </Chart>
          </div>
          <Chart
            title={t(`loss.${noise}`)}
            x={[scores[0] - padding, scores[1] + padding]}
            y={LOSSES}
            xLabel={t(noise === "categorical" ? "thirdScore" : "score")}
            yLabel="−log p"
            height={410}
          >
            {!isDiscrete && <Rule x={y} label={t("observation")} dashed />}
            <Curve points={byScore} color="loss" width={2.5} />
            <Handle
              at={[score, loss]}
              axis="x"
              name={t("score")}
              label={t("prediction")}
              side={isDiscrete ? "above" : predictionSide}
              onMove={([score]) => set({ score })}
            />
          </Chart>
        </Panels>
        <Text name={noise} />
        <OwnPoints {...own} isLaplace={noise === "laplace"} onEdit={(edits) => set({ edits })} />
        {own.fits && <Text name="own" />}
        <Controls>{control("noise")}</Controls>
      </>
    );
  },

  quantities: ({ state, result: { y, score, count, chance, loss, own } }) => ({
    y: given(state.noise === "categorical" ? CLASSES[y] : y),
    score: given(score),
    count: harmless(count),
    chance: harmless(chance),
    loss: harmless(loss),
    ownGaussian: own.fits?.gaussian.loss ?? null,
    ownLaplace: own.fits?.laplace.loss ?? null,
  }),

  scenes: {
    expected: { y: 0.5 },
    surprising: { y: -3 },
    fatTails: { noise: "laplace", y: -3 },
    bernoulli: { noise: "bernoulli", y: 1 },
    categorical: { noise: "categorical" },
    poisson: { noise: "poisson", y: 4, score: 1.2 },
  },
  sceneCharts: { expected: 2, surprising: 2 },

  checks,
  questions: [
    {
      setup: { noise: "poisson", y: 3, score: Math.log(5) },
      change: { score: 0 },
      answer: "a",
      derive({ result: before }, { result: after }) {
        const rise = after.loss - before.loss;
        return { a: rise > 1e-6, b: near(rise, 0), c: rise < -1e-6 };
      },
    },
  ],
  points: ({ own }) => own.data,
  suitPoints: () => ({ noise: "gaussian" as const, score: 0 }),
  thumbnail: { charts: [1, 2] },
  excerpts: ["noise-models", "cross-entropy"],
  table: ({ profile, own }) =>
    own.fits
      ? own.data.table
      : { columns: { y: profile.ys, p: profile.chances, loss: profile.losses } },
});

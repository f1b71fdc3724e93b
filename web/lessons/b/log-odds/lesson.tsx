import {
  Action,
  Controls,
  defineLesson,
  Ledger,
  Readouts,
  seed,
  slider,
  vector,
} from "../../../kit/index.ts";
import { along, linspace, Panels, zip } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { checks } from "./checks.ts";
import {
  coefficientsOf,
  DIAGONAL,
  FAR,
  fittedBlobs,
  NEAR,
  placementOf,
  read,
  sideView,
} from "./model.ts";
import { ACROSS, CONTOURS, PLANE, PROBE_NAMES, Profile, Surface } from "./panels.tsx";

/** Crowded near the boundary, where a steep sigmoid bends. */
const RAMP = linspace([-1, 1], 61).map((share) => ACROSS[1] * share * Math.abs(share));

export default defineLesson({
  state: {
    line: vector(DIAGONAL, [-Math.PI, Math.PI], [-3.5, 3.5]),
    length: slider(2, [0.2, 8], { log: true }),
    near: vector(NEAR, PLANE.x, PLANE.y),
    far: vector(FAR, PLANE.x, PLANE.y),
    seed: seed(),
  },

  compute({ line, length, near, far, seed }, engine) {
    const { data, best } = fittedBlobs(engine, seed);
    const coefficients = coefficientsOf(line, length);
    const { distances, leastAt } = sideView(engine, seed, line);
    const heights = (at: number[]): number[] =>
      engine.respond(
        "logit",
        at.map((distance) => length * distance),
      ).means;
    return {
      ...{ data, best, coefficients },
      levels: engine.link("logit", CONTOURS),
      readings: read(engine, coefficients, [near, far]),
      examples: zip(distances, data.columns.y),
      predictions: zip(distances, heights(distances)),
      ramp: zip(RAMP, heights(RAMP)),
      loss: engine.evaluate({ ...data, loss: "logistic" }, coefficients).value,
      leastAt,
    };
  },

  view: ({ state, result, set, t, control }) => (
    <>
      <Panels>
        <Surface
          {...result}
          onProbe={(i, to) => set(i === 0 ? { near: to } : { far: to })}
          onMove={(coefficients) => set(placementOf(coefficients))}
        />
        <div>
          <Profile {...result} length={state.length} />
          <Ledger
            head={[t("probe"), t("score"), t("odds"), t("probability")]}
            rows={result.readings.map(({ score, odds, probability }, i) => [
              PROBE_NAMES[i],
              Number(score.toFixed(4)),
              odds,
              probability,
            ])}
            digits={4}
          />
        </div>
      </Panels>
      <Controls>
        {control("length", { marks: [{ at: result.leastAt, label: t("leastLoss") }] })}
        <Readouts items={[{ label: t("loss"), value: result.loss, color: "loss" }]} />
        <div class="actions">
          <Action label={t("fit")} onPress={() => set(placementOf(result.best.coefficients))} />
        </div>
      </Controls>
    </>
  ),

  quantities: ({ result: { readings, loss, best } }) => ({
    scoreA: Number(readings[0].score.toFixed(4)),
    scoreB: Number(readings[1].score.toFixed(4)),
    chanceA: readings[0].probability,
    chanceB: readings[1].probability,
    loss,
    least: best.value,
    best: biasLast(best.coefficients),
  }),

  checks,
  questions: [{ change: { far: along(FAR, [Math.SQRT1_2, Math.SQRT1_2]) }, answer: "b" }],
  excerpts: ["logistic-loss", "batch-gradient"],
  table: ({ data }) => data,
});

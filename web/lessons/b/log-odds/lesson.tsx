import {
  Action,
  Controls,
  defineLesson,
  edits,
  given,
  Harmless,
  harmless,
  Ledger,
  Notes,
  near,
  Readouts,
  seed,
  slider,
  vector,
} from "../../../kit/index.ts";
import { along, linspace, Panels, zip } from "../../../marks/index.ts";

import { roughBoundary } from "../../shared/own-plane.ts";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { checks } from "./checks.ts";
import {
  coefficientsOf,
  DIAGONAL,
  FAR,
  fittedBlobs,
  NEAR,
  PLANE,
  placementOf,
  read,
  sideView,
} from "./model.ts";
import { ACROSS, CONTOURS, PROBE_NAMES, Profile, Surface } from "./panels.tsx";

/** Crowded near the boundary, where a steep sigmoid bends. */
const RAMP = linspace([-1, 1], 61).map((share) => ACROSS[1] * share * Math.abs(share));

export default defineLesson({
  state: {
    line: vector(DIAGONAL, [-Math.PI, Math.PI], [-3.5, 3.5]),
    length: slider(2, [0.2, 30], { log: true }),
    near: vector(NEAR, PLANE.x, PLANE.y),
    far: vector(FAR, PLANE.x, PLANE.y),
    edits: edits(),
    seed: seed(),
  },

  compute(state, engine) {
    const { line, length, edits, seed } = state;
    const { data, best, hasBest } = fittedBlobs(engine, seed, edits);
    const coefficients = coefficientsOf(line, length);
    const { distances, leastAt } = sideView(engine, data.table, line);
    const heights = (at: number[]): number[] =>
      engine.respond(
        "logit",
        at.map((distance) => length * distance),
      ).means;
    return {
      ...{ data, best, hasBest, coefficients },
      levels: engine.link("logit", CONTOURS),
      readings: read(engine, coefficients, [state.near, state.far]),
      examples: zip(distances, data.targets),
      predictions: zip(distances, heights(distances)),
      ramp: zip(RAMP, heights(RAMP)),
      loss: engine.evaluate({ ...data.table, loss: "logistic" }, coefficients).value,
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
          onEdit={(edits) => set({ edits })}
        />
        <div>
          <Profile {...result} length={state.length} />
          <Harmless>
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
          </Harmless>
        </div>
      </Panels>
      <Controls>
        {control("length", {
          marks: result.hasBest ? [{ at: result.leastAt, label: t("leastLoss") }] : [],
        })}
        <Readouts items={[{ quantity: "loss", color: "loss" }]} />
        <div class="actions">
          <Action label={t("fit")} onPress={() => set(placementOf(result.best.coefficients))} />
        </div>
      </Controls>
      <Notes of={[result.best]} />
      <RescaledNote data={result.data} />
    </>
  ),

  quantities: ({ state, result: { readings, loss, best, hasBest } }) => ({
    length: given(state.length),
    scoreA: harmless(Number(readings[0].score.toFixed(4))),
    scoreB: harmless(Number(readings[1].score.toFixed(4))),
    chanceA: harmless(readings[0].probability),
    chanceB: harmless(readings[1].probability),
    oddsB: harmless(readings[1].odds),
    loss: harmless(loss),
    least: hasBest ? best.value : null,
    bestLength: hasBest ? placementOf(best.coefficients).length : null,
  }),

  scenes: {
    level: { near: along(FAR, [-3, 3]) },
    timid: { length: 0.3 },
    rash: { length: 8 },
    best: ({ best }) => placementOf(best.coefficients),
  },
  sceneCharts: { timid: 2, rash: 2 },

  checks,
  questions: [
    {
      change: { far: along(FAR, [Math.SQRT1_2, Math.SQRT1_2]) },
      answer: "b",
      derive(_, { result }) {
        const { odds } = result.readings[1];
        return { a: near(odds, 15, 1), b: near(odds, 55, 1), c: odds === Infinity };
      },
    },
  ],
  points: ({ data }) => data.source,
  suitPoints: ({ result }, engine) => ({
    line: placementOf(roughBoundary(engine, result.data)).line,
  }),
  excerpts: ["logistic-loss", "batch-gradient"],
  table: ({ data }) => data.source.table,
});

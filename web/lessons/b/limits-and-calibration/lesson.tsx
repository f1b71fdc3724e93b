import {
  Action,
  Controls,
  choice,
  defineLesson,
  Readouts,
  seed,
  slider,
  Text,
  vector,
} from "../../../kit/index.ts";
import { linspace, Panels, zip } from "../../../marks/index.ts";
import { judged, probabilitiesOf, SCORES, SEED, study } from "./calibration.ts";
import { CalibrationPanels, SLOPES } from "./calibration-panels.tsx";
import { checks } from "./checks.ts";
import { solveXor } from "./xor.ts";
import { XorPanels } from "./xor-panels.tsx";

const CURVE_SCORES = linspace(SCORES, 161);

export default defineLesson({
  state: {
    limit: choice(["xor", "calibration"], "calibration"),
    sigmoid: vector([0, 5], [-50, 50], SLOPES),
    line: vector([-0.4, 0.3, 0.8], [-20, 20], [-5, 5], [-5, 5]),
    product: slider(2, [0, 4]),
    seed: seed(SEED),
  },

  compute: (state, engine) => ({
    ...study(engine, state.seed),
    ...judged(engine, state.seed, state.sigmoid),
    curve: zip(CURVE_SCORES, probabilitiesOf(engine, state.sigmoid, CURVE_SCORES)),
    xor: state.limit === "xor" ? solveXor(engine, state.line, state.product) : null,
  }),

  view({ state, result, set, t, control }) {
    const { xor, platt } = result;
    const right = xor?.errors.filter((error) => error === 0).length;
    return (
      <>
        <Panels>
          {control("limit")}
          <Text name={`${state.limit}Chain`} />
        </Panels>
        {xor ? (
          <>
            <XorPanels {...xor} {...state} onMove={(line) => set({ line })} />
            <Controls>
              {control("product", { marks: [{ at: xor.enough, label: t("enough") }] })}
              <Readouts items={[{ label: t("correct"), value: `${right} / 4`, color: "model" }]} />
            </Controls>
          </>
        ) : (
          <>
            <CalibrationPanels {...result} {...state} onMove={(sigmoid) => set({ sigmoid })} />
            <Controls>
              <Action
                label={t("fit")}
                primary
                onPress={() => set({ sigmoid: [platt[0], platt[1]] })}
              />
              <Readouts
                items={[
                  { label: "(A, B)", value: [state.sigmoid[1], state.sigmoid[0]], color: "model" },
                  { label: t("yourError"), value: result.calibrationError, color: "loss" },
                  { label: t("plattError"), value: result.plattError, color: "best" },
                  { label: t("logisticError"), value: result.logisticError, color: "rival" },
                ]}
              />
            </Controls>
          </>
        )}
        <Text name={`${state.limit}Hint`} />
      </>
    );
  },

  quantities: ({ result: { calibrationError, platt, plattError, logisticError } }) => ({
    ...{ plattError, logisticError },
    error: calibrationError,
    plattA: platt[1],
    plattB: platt[0],
  }),

  checks,
  questions: [{ change: { sigmoid: [0, 0.5] }, answer: "a" }],
  thumbnail: { charts: [2] },
  excerpts: ["platt", "smo"],
  table: ({ xor, training }) => xor?.table ?? training,
});

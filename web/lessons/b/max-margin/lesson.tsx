import {
  Controls,
  choice,
  defineLesson,
  type Edits,
  edits,
  memo,
  Notes,
  pointSet,
  seed,
  slider,
  vector,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { BoundaryHandles } from "../../shared/boundary-handles.tsx";
import { widestStreet } from "../../shared/widest-street.ts";
import { checks } from "./checks.ts";
import { atRisk, clearance } from "./clearance.ts";
import { StreetPanel } from "./street-panel.tsx";

const solve = memo(widestStreet);

export default defineLesson({
  state: {
    line: vector([-0.42, 1, 0.8], [-30, 30]),
    shake: slider(0.22, [0, 1.2], { step: 0.01 }),
    data: choice(["thin", "four"]),
    edits: edits(),
    seed: seed(10),
  },

  compute(state, engine) {
    const options = state.data === "thin" ? { seed: state.seed } : {};
    const data = pointSet(engine, state.data, options, state.edits);
    const fit = solve(engine, data.table);
    return {
      data,
      fit,
      own: clearance(engine, data.table, state.line),
      best: clearance(engine, data.table, fit.coefficients),
    };
  },

  view({ state, result: { data, fit, own, best }, set, t, control }) {
    const shared = { data, shake: state.shake, onEdit: (edits: Edits) => set({ edits }) };
    const marks = best.gamma > 0 ? [{ at: best.gamma, label: t("limit") }] : [];
    return (
      <>
        <Panels>
          <StreetPanel {...shared} title={t("own")} color="model" line={own}>
            <BoundaryHandles coefficients={state.line} onMove={(line) => set({ line })} />
          </StreetPanel>
          <StreetPanel {...shared} title={t("best")} color="best" line={best} />
        </Panels>
        <Controls>
          {control("shake", { marks })}
          {control("data", { also: { edits: {} } })}
        </Controls>
        <Notes of={[fit]} />
      </>
    );
  },

  quantities: ({ state, result: { own, best }, t }) => ({
    own: own.gamma > 0 ? own.gamma : t("noStreet"),
    best: best.gamma > 0 ? best.gamma : t("noStreet"),
    weights: biasLast(best.coefficients),
    shake: state.shake,
    ownRisk: atRisk(own, state.shake).length,
    bestRisk: atRisk(best, state.shake).length,
  }),

  checks,
  questions: [{ setup: { data: "four" }, change: { edits: { 4: [0.5, 0, 1] } }, answer: "b" }],
  thumbnail: { charts: [2] },
  excerpts: ["smo", "separation"],
  table: ({ data }) => data.table,
});

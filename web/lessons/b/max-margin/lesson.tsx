import {
  Controls,
  choice,
  defineLesson,
  type Edits,
  edits,
  given,
  harmless,
  memo,
  Notes,
  near,
  pointSet,
  seed,
  slider,
  vector,
} from "../../../kit/index.ts";
import { Panels, type Range } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { BoundaryHandles } from "../../shared/boundary-handles.tsx";
import { centreOf, inOwnUnits, roughBoundary } from "../../shared/own-plane.ts";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { widestStreet } from "../../shared/widest-street.ts";
import { checks } from "./checks.ts";
import { atRisk, clearance } from "./clearance.ts";
import { StreetPanel } from "./street-panel.tsx";

const SIDE: Range = [-2.4, 2.4];
const START = [-0.42, 1, 0.8] as const;

const solve = memo(widestStreet);

export default defineLesson({
  state: {
    line: vector(START, [-1e12, 1e12], [-30, 30], [-30, 30]),
    /** In the usual plane. It grows with a plane that fits the reader's points. */
    shake: slider(0.22, [0, 1.2], { step: 0.01 }),
    data: choice(["thin", "four"]),
    edits: edits(),
    seed: seed(10),
  },

  compute(state, engine) {
    const options = state.data === "thin" ? { seed: state.seed } : {};
    const source = pointSet(engine, state.data, options, state.edits);
    const data = inOwnUnits(source, { x: SIDE, y: SIDE });
    const fit = solve(engine, data.table);
    return {
      data,
      fit,
      shake: state.shake * data.zoom,
      own: clearance(engine, data.table, state.line),
      best: clearance(engine, data.table, fit.coefficients),
    };
  },

  view({ state, result: { data, fit, shake, own, best }, set, t, control, isConcealed }) {
    const shared = { data, shake, onEdit: (edits: Edits) => set({ edits }) };
    const marks = best.gamma > 0 ? [{ at: best.gamma / data.zoom, label: t("limit") }] : [];
    return (
      <>
        <Panels>
          <StreetPanel {...shared} title={t("own")} color="model" line={own}>
            <BoundaryHandles
              coefficients={state.line}
              centre={centreOf(data.axes)}
              scale={data.zoom}
              onMove={(line) => set({ line })}
            />
          </StreetPanel>
          {!isConcealed && <StreetPanel {...shared} title={t("best")} color="best" line={best} />}
        </Panels>
        <Controls>
          {control("shake", { marks, shown: given(shake) })}
          {!data.isOwn && control("data", { also: { edits: {} } })}
        </Controls>
        <Notes of={[fit]} />
        <RescaledNote data={data} />
      </>
    );
  },

  quantities: ({ result: { shake, own, best } }) => ({
    shake: given(shake),
    own: harmless(own.gamma),
    ownRisk: harmless(atRisk(own, shake).length),
    best: Math.max(best.gamma, 0),
    bestLength: best.gamma > 0 ? best.length : null,
    bestRisk: atRisk(best, shake).length,
    weights: best.gamma > 0 ? biasLast(best.coefficients) : null,
  }),

  scenes: {
    grazing: ({ best: { coefficients, length } }) => ({
      // The solver's line, slid nine tenths of the way to the kerb where no knob hides a point.
      line: coefficients.map((value, j) => (j === 0 ? value - 0.9 : value) / length),
      shake: 0.1,
    }),
    shaken: ({ own }) => ({ shake: Math.floor(100 * own.gamma) / 100 }),
    stretched: { line: [-0.672, 1.6, 1.28] },
    tied: ({ best }) => ({ line: best.coefficients.map((value) => value / best.length) }),
    stray: ({ data }) => ({ edits: data.moved(data.targets.indexOf(1), [-0.8, -0.8]) }),
  },

  checks,
  questions: [
    {
      setup: { data: "four" },
      change: { edits: { 4: [0.5, 0, 1] } },
      answer: "b",
      derive(before, after) {
        const share = after.result.best.gamma / before.result.best.gamma;
        return { a: near(share, 0), b: near(share, 0.5, 1e-3), c: near(share, 0.8, 0.1) };
      },
    },
  ],
  points: ({ data }) => data.source,
  suitPoints: ({ result }, engine) => ({ line: roughBoundary(engine, result.data) }),
  thumbnail: { charts: [2] },
  excerpts: ["smo", "separation"],
  table: ({ data }) => data.source.table,
});

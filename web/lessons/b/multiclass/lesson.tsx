import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  Given,
  given,
  Harmless,
  harmless,
  near,
  Text,
  vector,
} from "../../../kit/index.ts";
import { Chart, classColor, Handle, Panels } from "../../../marks/index.ts";
import { ArgmaxRegions } from "../../shared/class-regions.tsx";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { cellsOf, ruleName, SCHEMES, undecidedShare, verdicts } from "./cells.ts";
import { checks } from "./checks.ts";
import { PivotLine } from "./pivot-line.tsx";
import { Reasoning, verdictText } from "./reasoning.tsx";
import { BY_HAND, cloudsOf, fittedScene, moved, movesTo, UNMOVED } from "./scenes.ts";
import { CellNames, Territories } from "./territories.tsx";
import { WeightArrows } from "./weight-arrows.tsx";

const NOTES = { "one-vs-rest": "restNote", "one-vs-one": "pairsNote", argmax: "argmaxNote" };

export default defineLesson({
  state: {
    scheme: choice(SCHEMES),
    lines: choice(["hand", "fitted"]),
    rest: vector(UNMOVED, [-40, 40]),
    pairs: vector(UNMOVED, [-40, 40]),
    probe: vector([0.22, 0.55], [-4, 4]),
    edits: edits(),
  },

  compute(state, engine) {
    const { scheme } = state;
    const scene = state.lines === "hand" ? BY_HAND : fittedScene(engine, state.edits);
    // Argmax compares the scores that one-vs-rest only takes the signs of.
    const field = scheme === "one-vs-one" ? ("pairs" as const) : ("rest" as const);
    const rows = moved(scene[field], state[field]);
    const window = scene.windows[field];
    const cells = cellsOf(engine, scheme, rows, window);
    const [verdict] = verdicts(engine, scheme, rows, [state.probe]);
    const data = cloudsOf(engine, state.edits);
    const share = undecidedShare(cells, window);
    return { data, scene, field, rows, window, cells, verdict, share };
  },

  view({ state, result, set, t, control }) {
    const { scheme } = state;
    const { data, scene, field, rows, window, cells, verdict } = result;
    const isFitted = state.lines === "fitted";
    const move = (k: number, row: number[]): void =>
      set({ [field]: movesTo(scene[field], state[field], k, row) });
    return (
      <Harmless>
        <Panels shares={[1.15, 1]}>
          <Chart
            title={t(`title.${scheme}`)}
            {...(isFitted && data.axes)}
            x={window}
            y={window}
            xLabel="x₁"
            yLabel="x₂"
            height={400}
            equal
            onPress={isFitted ? (point) => set({ edits: data.added(point) }) : undefined}
          >
            {scheme === "argmax" ? (
              <ArgmaxRegions rows={rows} />
            ) : (
              <Territories cells={cells} scheme={scheme} />
            )}
            {isFitted && (
              <DataPoints
                data={data}
                onEdit={(edits) => set({ edits })}
                radius={data.isOwn ? 3.5 : 2.4}
                opacity={0.45}
                removable
              />
            )}
            <Given>
              {scheme === "argmax" ? (
                <WeightArrows rows={rows} scale={scene.arrowScale} onMove={move} />
              ) : (
                rows.map((row, k) => (
                  <PivotLine
                    key={k}
                    row={row}
                    name={ruleName(scheme, k)}
                    color={field === "rest" ? classColor(k) : "muted"}
                    onMove={(to) => move(k, to)}
                  />
                ))
              )}
            </Given>
            {scheme !== "argmax" && <CellNames cells={cells} scheme={scheme} probe={state.probe} />}
            <Handle
              at={state.probe}
              name={t("probe")}
              label="x"
              side="left"
              onMove={(probe) => set({ probe })}
            />
          </Chart>
          <div>
            <Reasoning scheme={scheme} verdict={verdict} />
            <Text name={NOTES[scheme]} />
          </div>
        </Panels>
        <Controls>
          {control("scheme")}
          {control("lines", { also: { rest: UNMOVED, pairs: UNMOVED } })}
        </Controls>
        {scene.isPenalized && <p class="notice">{t("penalized")}</p>}
        {isFitted && <RescaledNote data={data} />}
      </Harmless>
    );
  },

  quantities: ({ state: { scheme, probe }, result: { verdict, share }, t }) => ({
    probe: given(probe),
    scheme: given(t(`scheme.${scheme}`)),
    verdict: harmless(verdictText(t, scheme, verdict)),
    winner: harmless(verdict.winner + 1),
    share: harmless(100 * share),
  }),

  scenes: {
    unclaimed: { probe: [0.5, 0] },
    contested: { probe: [2, 3] },
    fitted: { lines: "fitted", probe: [0, 0] },
    cycle: { scheme: "one-vs-one", probe: [0.3, 0.3] },
    fittedPairs: { scheme: "one-vs-one", lines: "fitted" },
    argmax: { scheme: "argmax", probe: [0.5, 0] },
    louder: { scheme: "argmax", rest: UNMOVED.with(1, 0.7) },
  },

  checks,
  questions: [
    {
      change: { rest: [1, 0, 0, 1, 0, 0, 1, 0, 0] },
      answer: "c",
      derive({ result: { share: before } }, { result: { share: after } }) {
        const isGone = near(after, 0);
        return { a: isGone, b: !isGone && after < before, c: after > before };
      },
    },
  ],
  points: ({ data }) => data.source,
  suitPoints: () => ({ lines: "fitted" as const, rest: UNMOVED, pairs: UNMOVED }),
  excerpts: ["multiclass"],
  table({ data, scene, rows }) {
    const [b, w1, w2] = [0, 1, 2].map((j) => rows.map((row) => row[j]));
    return scene === BY_HAND ? { columns: { w1, w2, b } } : data.source.table;
  },
});

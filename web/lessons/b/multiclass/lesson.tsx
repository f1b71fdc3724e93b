import { Controls, choice, defineLesson, Text, vector } from "../../../kit/index.ts";
import { Chart, classColor, Handle, Panels, Points, percent, zip } from "../../../marks/index.ts";
import { ArgmaxRegions } from "../../shared/class-regions.tsx";
import { cellsOf, ruleName, SCHEMES, undecidedShare, verdicts } from "./cells.ts";
import { checks } from "./checks.ts";
import { PivotLine } from "./pivot-line.tsx";
import { Reasoning, verdictText } from "./reasoning.tsx";
import { BY_HAND, fittedScene, moved, movesTo, UNMOVED } from "./scenes.ts";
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
  },

  compute(state, engine) {
    const { scheme } = state;
    const scene = state.lines === "hand" ? BY_HAND : fittedScene(engine);
    // Argmax compares the scores that one-vs-rest only takes the signs of.
    const field = scheme === "one-vs-one" ? ("pairs" as const) : ("rest" as const);
    const rows = moved(scene[field], state[field]);
    const window = scene.windows[field];
    const cells = cellsOf(engine, scheme, rows, window);
    const [verdict] = verdicts(engine, scheme, rows, [state.probe]);
    return { scene, field, rows, window, cells, verdict, share: undecidedShare(cells, window) };
  },

  view({ state, result, set, t, control }) {
    const { scheme } = state;
    const { scene, field, rows, window, cells, verdict } = result;
    const sample = scene.data?.columns;
    const move = (k: number, row: number[]): void =>
      set({ [field]: movesTo(scene[field], state[field], k, row) });
    return (
      <>
        <Panels shares={[1.15, 1]}>
          <Chart
            title={t(`title.${scheme}`)}
            x={window}
            y={window}
            xLabel="x₁"
            yLabel="x₂"
            height={400}
            equal
          >
            {scheme === "argmax" ? (
              <ArgmaxRegions rows={rows} />
            ) : (
              <Territories cells={cells} scheme={scheme} />
            )}
            {sample && (
              <Points
                points={zip(sample.x1, sample.x2)}
                labels={sample.y}
                radius={2.4}
                opacity={0.45}
              />
            )}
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
            {scheme !== "argmax" && <CellNames cells={cells} scheme={scheme} />}
            <Handle
              at={state.probe}
              name={t("probe")}
              label="x"
              side="left"
              onMove={(probe) => set({ probe })}
            />
          </Chart>
          <div style={{ display: "grid", gap: "14px" }}>
            <Reasoning scheme={scheme} verdict={verdict} />
            <Text name={NOTES[scheme]} />
          </div>
        </Panels>
        <Controls>
          {control("scheme")}
          {control("lines", { also: { rest: UNMOVED, pairs: UNMOVED } })}
        </Controls>
      </>
    );
  },

  quantities: ({ state: { scheme, probe }, result: { verdict, share }, t }) => ({
    probe,
    scheme: t(`scheme.${scheme}`),
    verdict: verdictText(t, scheme, verdict),
    share: percent(share),
  }),

  checks,
  questions: [{ change: { rest: [1, 0, 0, 1, 0, 0, 1, 0, 0] }, answer: "c" }],
  excerpts: ["multiclass"],
  table({ scene, rows }) {
    const [b, w1, w2] = [0, 1, 2].map((j) => rows.map((row) => row[j]));
    return scene.data ?? { columns: { w1, w2, b } };
  },
});

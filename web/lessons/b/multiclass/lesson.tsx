import { Controls, choice, defineLesson, Readouts, vector } from "../../../kit/index.ts";
import { Arrow, along, classColor, Handle, Panels, percent } from "../../../marks/index.ts";
import { ArgmaxRegions } from "../../shared/class-regions.tsx";
import { cellsOf, undecidedShare, verdicts } from "./cells.ts";
import { checks } from "./checks.ts";
import { PivotLine } from "./pivot-line.tsx";
import { BY_HAND, fittedScene, moved, movesTo, UNMOVED } from "./scenes.ts";
import { ruleName, SchemePanel, SUBSCRIPTS, verdictText } from "./scheme-panel.tsx";
import { CellNames, Territories } from "./territories.tsx";

/** Each scheme that is built of binary rules, and the field that holds its lines. */
const BINARY = [
  ["one-vs-rest", "rest"],
  ["one-vs-one", "pairs"],
] as const;

export default defineLesson({
  state: {
    lines: choice(["hand", "fitted"]),
    rest: vector(UNMOVED, [-40, 40]),
    pairs: vector(UNMOVED, [-40, 40]),
    probe: vector([0.5, -0.9], [-4, 4]),
  },

  compute(state, engine) {
    const scene = state.lines === "hand" ? BY_HAND : fittedScene(engine);
    const [rest, pairs] = BINARY.map(([scheme, field]) => {
      const rows = moved(scene[field], state[field]);
      const cells = cellsOf(engine, scheme, rows, scene.windows[field]);
      const [verdict] = verdicts(engine, scheme, rows, [state.probe]);
      return { rows, cells, verdict, share: percent(undecidedShare(cells, scene.windows[field])) };
    });
    const [argmax] = verdicts(engine, "argmax", rest.rows, [state.probe]);
    return { scene, rest, pairs, argmax };
  },

  view({ state, result, set, t, control }) {
    const { scene, rest, pairs, argmax } = result;
    const shared = { scene, probe: state.probe };
    const onProbe = (probe: typeof state.probe): void => set({ probe });
    const move = (field: "rest" | "pairs", k: number, row: number[]): void =>
      set({ [field]: movesTo(scene[field], state[field], k, row) });
    return (
      <>
        <Panels>
          {BINARY.map(([scheme, field]) => {
            const { rows, cells, verdict } = result[field];
            const regions = <Territories cells={cells} scheme={scheme} />;
            return (
              <SchemePanel key={scheme} {...{ ...shared, scheme, verdict, regions, onProbe }}>
                {rows.map((row, k) => (
                  <PivotLine
                    key={k}
                    row={row}
                    name={ruleName(scheme, k)}
                    color={field === "rest" ? classColor(k) : "muted"}
                    onMove={(to) => move(field, k, to)}
                  />
                ))}
                <CellNames cells={cells} scheme={scheme} />
              </SchemePanel>
            );
          })}
          <SchemePanel
            {...{ ...shared, onProbe }}
            scheme="argmax"
            verdict={argmax}
            regions={<ArgmaxRegions rows={rest.rows} />}
          >
            {rest.rows.map(([b, ...w], k) => {
              const tip = along([0, 0], w, scene.arrowScale);
              const name = `w${SUBSCRIPTS[k]}`;
              return (
                <g key={k}>
                  <Arrow from={[0, 0]} to={tip} color={classColor(k)} />
                  <Handle
                    at={tip}
                    name={name}
                    label={name}
                    side={tip[1] < 0 ? "below" : "above"}
                    color={classColor(k)}
                    onMove={(to) => move("rest", k, [b, ...to.map((x) => x / scene.arrowScale)])}
                  />
                </g>
              );
            })}
          </SchemePanel>
        </Panels>
        <Controls>
          {control("lines", { also: { rest: UNMOVED, pairs: UNMOVED } })}
          <Readouts
            items={[
              { label: t("restShare"), value: rest.share },
              { label: t("pairsShare"), value: pairs.share },
            ]}
          />
        </Controls>
      </>
    );
  },

  numbers: ({ state, result: { rest, pairs, argmax }, t }) => ({
    probe: state.probe,
    restShare: rest.share,
    pairsShare: pairs.share,
    restVerdict: verdictText(t, "one-vs-rest", rest.verdict),
    pairsVerdict: verdictText(t, "one-vs-one", pairs.verdict),
    scores: argmax.scores,
    winner: argmax.winner + 1,
  }),

  checks,
  questions: [{ change: { rest: [1, 0, 0, 1, 0, 0, 1, 0, 0] }, answer: "c" }],
  excerpts: ["multiclass"],
  table({ scene, rest, pairs }) {
    const rows = [...rest.rows, ...pairs.rows];
    const [b, w1, w2] = [0, 1, 2].map((j) => rows.map((row) => row[j]));
    return scene.data ?? { columns: { w1, w2, b } };
  },
});

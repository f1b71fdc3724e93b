import type { ComponentChildren, JSX } from "preact";
import { Ledger, type Translate, useT } from "../../../kit/index.ts";
import { Chart, Handle, type Point, Points, zip } from "../../../marks/index.ts";
import { claimants, PAIRS, type Scheme, type Verdict } from "./cells.ts";
import type { Scene } from "./scenes.ts";

export const SUBSCRIPTS = ["₁", "₂", "₃"];

/** f₁ for a class's own rule, and f₁₂ for a pair's. */
export function ruleName(scheme: Scheme, k: number): string {
  const classes = scheme === "one-vs-one" ? PAIRS[k] : [k];
  return `f${classes.map((each) => SUBSCRIPTS[each]).join("")}`;
}

export function verdictText(t: Translate, scheme: Scheme, verdict: Verdict): string {
  if (verdict.winner >= 0) return t("class", { k: verdict.winner + 1 });
  if (scheme === "one-vs-one") return t("oneVoteEach");
  const count = claimants(verdict).length;
  return count === 0 ? t("unclaimed") : t("claims", { count });
}

/** What rule k contributes to the verdict. */
function reading(t: Translate, scheme: Scheme, { scores, winner }: Verdict, k: number): string {
  if (scheme === "argmax") return k === winner ? t("largest") : "";
  if (scheme === "one-vs-rest") return t(scores[k] > 0 ? "yes" : "no", { k: k + 1 });
  return t("vote", { k: PAIRS[k][scores[k] > 0 ? 0 : 1] + 1 });
}

interface Props {
  scheme: Scheme;
  scene: Scene;
  probe: Point;
  verdict: Verdict;
  onProbe: (probe: Point) => void;
  /** Drawn under the data. */
  regions: ComponentChildren;
  children: ComponentChildren;
}

/** One scheme's map of the plane, above its reasoning about the probe. */
export function SchemePanel(props: Props): JSX.Element {
  const { scheme, scene, probe, verdict, onProbe, regions, children } = props;
  const { windows, data } = scene;
  const window = scheme === "one-vs-one" ? windows.pairs : windows.rest;
  const t = useT();
  const rows = verdict.scores.map((score, k) => [
    ruleName(scheme, k),
    Number(score.toFixed(3)),
    reading(t, scheme, verdict, k),
  ]);
  return (
    <>
      <Chart title={t(scheme)} x={window} y={window} xLabel="x₁" yLabel="x₂" height={270} equal>
        {regions}
        {data && (
          <Points
            points={zip(data.columns.x1, data.columns.x2)}
            labels={data.columns.y}
            radius={2}
            opacity={0.4}
          />
        )}
        {children}
        <Handle at={probe} name={t("probe")} color="model" onMove={onProbe} />
      </Chart>
      <Ledger
        head={[t("atProbe"), t("score"), ""]}
        rows={rows}
        foot={[t("answer"), "", verdictText(t, scheme, verdict)]}
      />
    </>
  );
}

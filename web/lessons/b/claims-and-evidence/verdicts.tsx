import type { JSX } from "preact";
import { Solution, useT } from "../../../kit/index.ts";
import type { Color } from "../../../marks/index.ts";
import type { Findings, Standing, Theorem } from "./theorems.ts";

const COLORS: Record<Standing, Color> = {
  holds: "best",
  vacuous: "muted",
  unsettled: "muted",
  broken: "neg",
};

const ROW = { display: "flex", justifyContent: "space-between", gap: "12px", textAlign: "left" };

interface Props {
  findings: Findings;
  chosen: Theorem;
  onChoose: (theorem: Theorem) => void;
}

/** Each theorem under its premise, as a button that shows its verdict and opens its evidence. */
export function Verdicts({ findings, chosen, onChoose }: Props): JSX.Element {
  const t = useT();
  const isSeparable = findings.mistakes.bound !== null;

  function row(theorem: Theorem): JSX.Element {
    const { standing } = findings[theorem];
    return (
      <button
        key={theorem}
        type="button"
        style={{ ...ROW, alignItems: "center" }}
        aria-pressed={theorem === chosen}
        onClick={() => onChoose(theorem)}
      >
        <span>{t(`theorem.${theorem}`)}</span>
        <Solution>
          <b class={`c-${COLORS[standing]}`} style={{ whiteSpace: "nowrap" }}>
            {t(standing)}
          </b>
        </Solution>
      </button>
    );
  }

  return (
    <div style={{ display: "grid", gap: "4px" }}>
      <div class="chart-title" style={{ ...ROW, paddingRight: "13px" }}>
        <span>{t("premise")}</span>
        <Solution>
          <span class={isSeparable ? "c-best" : "c-model"} style={{ whiteSpace: "nowrap" }}>
            {t(isSeparable ? "met" : "unmet")}
          </span>
        </Solution>
      </div>
      {(["mistakes", "unique", "sparse"] as const).map(row)}
      <div class="chart-title">{t("noPremise")}</div>
      {row("gradient")}
    </div>
  );
}

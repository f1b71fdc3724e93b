import type { JSX } from "preact";
import { Select } from "../../kit/host.ts";
import { format } from "../../marks/index.ts";
import { firstPlan } from "../suggestion.ts";
import type { Reading } from "../work.ts";
import type { ColumnOverview } from "../worker/overview.ts";
import { useStrings } from "./context.ts";
import { Grid } from "./grid.tsx";
import { EncodingMenu } from "./problem.tsx";
import { keeping, type Lab, type PlanFor, type Work } from "./use-lab.ts";

export function Preview({ lab, work }: { lab: Lab; work: Work }): JSX.Element {
  const t = useStrings();
  const { source, overview, plan } = work;
  const { reading } = source;
  const reread = (change: Partial<Reading>, planFor = keeping(plan)): Promise<void> =>
    lab.open({ ...source, reading: { ...reading, ...change } }, planFor);
  function retype(name: string, type: ColumnOverview["type"]): void {
    const types: Reading["types"] = [
      ...reading.types.filter(([other]) => other !== name),
      [name, type],
    ];
    // Another kind of target calls for another kind of model.
    const afresh: PlanFor = (table) => firstPlan(table, name, plan.candidates[0].features);
    void reread({ types }, name === plan.target ? afresh : undefined);
  }
  const typeMenu = ({ name, type }: ColumnOverview): JSX.Element => (
    <select
      aria-label={t("typeOf", { column: name })}
      value={type}
      onChange={({ currentTarget }) => retype(name, currentTarget.value as typeof type)}
    >
      <option value="number">{t("type.number")}</option>
      <option value="text">{t("type.text")}</option>
    </select>
  );
  return (
    <>
      <p>
        <b>{reading.name}</b> ·{" "}
        {t("tableSize", {
          rows: overview.rows.toLocaleString("en"),
          columns: overview.columns.length,
        })}
      </p>
      {reading.encoding && <EncodingMenu reading={reading} onChange={reread} />}
      {overview.sheets && (
        <Select
          label={t("sheet")}
          value={overview.sheets.sheet}
          options={overview.sheets.sheets.map((name) => [name, name])}
          onChange={(sheet) => reread({ sheet })}
        />
      )}
      <Grid
        name={t("columns")}
        head={[t("column"), t("type"), t("missing"), t("firstValues")]}
        rows={overview.columns.map((column) => [
          column.name,
          typeMenu(column),
          String(column.missing),
          column.first.map((cell) => format(cell, 8)).join(" · "),
        ])}
      />
    </>
  );
}

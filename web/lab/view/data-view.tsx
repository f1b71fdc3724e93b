import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Action } from "../../kit/index.ts";
import { format } from "../../marks/index.ts";
import { shownCell } from "../cells.ts";
import { retyped } from "../suggestion.ts";
import { COLUMN_TYPES, type Reading, withRowLeftOut } from "../work.ts";
import type { ColumnOverview } from "../worker/overview.ts";
import type { Result } from "../worker/serve.ts";
import { useIsReport, useLab, useOverview, useStrings } from "./context.ts";
import { Menu, NumberEntry } from "./fields.tsx";
import { Grid } from "./grid.tsx";
import type { Lab } from "./use-desk.ts";
import { useJob } from "./use-job.ts";

const MOST_BARS = 24;

/** A histogram, or a bar for each category, the size of a word. */
export function Distribution({ column }: { column: ColumnOverview }): JSX.Element | null {
  const t = useStrings();
  const { numbers, levels } = column;
  const counts = (numbers ? numbers.histogram : levels?.map(([, count]) => count)) ?? [];
  if (counts.length === 0 || (!numbers && counts.length > MOST_BARS)) return null;
  const most = Math.max(...counts);
  const width = numbers ? 0.9 : 0.7;
  const bars = counts.map((count, k) => `M${k},1v${(-count / most).toFixed(3)}h${width}V1z`);
  return (
    <svg
      class={`distribution c-${numbers ? "muted" : "rival"}`}
      viewBox={`0 0 ${counts.length} 1`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t("distribution", { counts: counts.join(", ") })}
    >
      <path class="area" d={bars.join("")} />
    </svg>
  );
}

function Values({ column }: { column: ColumnOverview }): JSX.Element {
  const t = useStrings();
  const { numbers, levels, unit } = column;
  if (numbers) {
    const shown = (value?: number): string =>
      value === undefined ? "…" : format(shownCell(value, unit), 4);
    const { min, median, mean, max } = numbers;
    const values = { min: shown(min), median: shown(median), mean: shown(mean), max: shown(max) };
    return <>{t("numberRange", values)}</>;
  }
  if (!levels) return <>{t("manyValues")}</>;
  const commonest = levels.toSorted((a, b) => b[1] - a[1]).slice(0, 3);
  const shown = levels.length > 4 ? commonest : levels;
  const rest = levels.length > 4 ? [t("moreValues", { count: levels.length - 3 })] : [];
  return <>{[...shown.map(([level, count]) => `${level} (${count})`), ...rest].join(" · ")}</>;
}

function TypeMenu({ column }: { column: ColumnOverview }): JSX.Element {
  const t = useStrings();
  const { engine, work, reread } = useLab();
  const { name, unit } = column;
  const type = unit && unit !== "time" ? "date" : column.type;
  function retype(wanted: (typeof COLUMN_TYPES)[number]): void {
    const others = work.reading.types.filter(([other]) => other !== name);
    const types: Reading["types"] = [...others, [name, wanted]];
    void reread({ types }, (plan, overview) => retyped(engine, plan, overview, name));
  }
  if (useIsReport()) return <>{t(`type.${type}`)}</>;
  return (
    <Menu
      name={t("typeOf", { column: name })}
      value={type}
      options={COLUMN_TYPES.map((choice) => [choice, t(`type.${choice}`)])}
      onChange={retype}
    />
  );
}

export function ColumnTable(): JSX.Element {
  const t = useStrings();
  const { columns } = useOverview();
  return (
    <div class="columns">
      <Grid
        name={t("columns")}
        head={["column", "type", "missing", "shape", "values"].map((key) => t(key))}
        rows={columns.map((column) => [
          column.name,
          <TypeMenu key="type" column={column} />,
          String(column.missing),
          <Distribution key="shape" column={column} />,
          <Values key="values" column={column} />,
        ])}
      />
    </div>
  );
}

interface GridProps extends Pick<Lab, "setPlan"> {
  page: Result<"rows">;
  leftOut: number[];
}

function RowGrid({ page, leftOut, setPlan }: GridProps): JSX.Element {
  const t = useStrings();
  const { columns } = useOverview();
  const isUsed = page.map(({ row, passes }) => passes && !leftOut.includes(row));
  const box = (row: number, i: number): JSX.Element => (
    <label class="toggle">
      <input
        type="checkbox"
        aria-label={t("useRow", { row: String(row + 1) })}
        checked={isUsed[i]}
        disabled={!page[i].passes}
        onChange={() => setPlan((plan) => withRowLeftOut(plan, row, isUsed[i]))}
      />
      {row + 1}
    </label>
  );
  return (
    <Grid
      name={t("rowsOfTable")}
      head={[t("row"), ...columns.map(({ name }) => name)]}
      rows={page.map(({ row, cells }, i) => [box(row, i), ...cells])}
      marks={isUsed.map((used) => (used ? undefined : "left-out"))}
      digits={10}
    />
  );
}

/** A page of the table, with a box for leaving out each row. */
export function RowTable(): JSX.Element | null {
  const t = useStrings();
  const { work, setPlan } = useLab();
  const { rows, columns } = useOverview();
  const { filters, leftOut } = work.plan;
  const [from, setFrom] = useState(0);
  const size = columns.length > 100 ? 5 : 15;
  const { value: page } = useJob("rows", [filters, from, size]);
  const go = (row: number): void => setFrom(Math.max(0, Math.min(Math.floor(row), rows - 1)));
  const table = useMemo(
    () => page && <RowGrid {...{ page, leftOut, setPlan }} />,
    [page, leftOut.join()],
  );
  if (!table) return null;
  return (
    <>
      {table}
      {rows > size && (
        <div class="fields pager">
          <Action label={t("earlierRows")} disabled={from === 0} onPress={() => go(from - size)} />
          <Action
            label={t("laterRows")}
            disabled={from + size >= rows}
            onPress={() => go(from + size)}
          />
          <NumberEntry label={t("fromRow")} value={from + 1} onChange={(row = 1) => go(row - 1)} />
        </div>
      )}
    </>
  );
}

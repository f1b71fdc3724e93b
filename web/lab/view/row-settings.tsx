import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action, type Label } from "../../kit/index.ts";
import { daysOf, shownCell } from "../cells.ts";
import { type Filter, TESTS, withRowLeftOut } from "../work.ts";
import type { ColumnOverview, Overview } from "../worker/overview.ts";
import { useLab, useOverview, useStrings } from "./context.ts";
import { Entry, Menu, Remove } from "./fields.tsx";

export function filterText({ column, test, value }: Filter, { columns }: Overview): string {
  const unit = columns.find(({ name }) => name === column)?.unit;
  return `${column} ${test} ${shownCell(value, unit)}`;
}

interface ValueProps {
  label: string;
  column: ColumnOverview;
  value: Label;
  /** The values to choose from, if it is a category. */
  levels?: readonly Label[];
  onChange: (value: Label) => void;
}

/** A value that this column could hold. */
export function ValueEntry({ label, column, value, levels, onChange }: ValueProps): JSX.Element {
  if (levels) {
    const options = levels.map((level) => [level, String(shownCell(level, column.unit))] as const);
    return (
      <div class="field">
        {label}
        <Menu name={label} {...{ value, options, onChange }} />
      </div>
    );
  }
  if (column.type === "text") return <Entry {...{ label, onChange }} value={String(value)} />;
  const isDate = column.unit?.startsWith("date");
  function enter(text: string): void {
    if (text !== "") onChange(isDate ? daysOf(text) : Number(text));
  }
  return (
    <Entry
      label={label}
      type={isDate ? "date" : "number"}
      value={String(isDate ? shownCell(value, "date") : value)}
      onChange={enter}
    />
  );
}

function firstFilter({ name, numbers, levels }: ColumnOverview): Filter {
  return numbers
    ? { column: name, test: "≥", value: numbers.min }
    : { column: name, test: "=", value: levels?.[0]?.[0] ?? "" };
}

function FilterForm({ onAdd }: { onAdd: (filter: Filter) => void }): JSX.Element {
  const t = useStrings();
  const { columns } = useOverview();
  const [filter, setFilter] = useState(firstFilter(columns[0]));
  const named = (wanted: string): ColumnOverview =>
    columns.find(({ name }) => name === wanted) ?? columns[0];
  const column = named(filter.column);
  const isText = column.type === "text";
  return (
    <div class="filter">
      <Menu
        name={t("filterColumn")}
        value={column.name}
        options={columns.map(({ name }) => [name, name])}
        onChange={(name) => setFilter(firstFilter(named(name)))}
      />
      <Menu
        name={t("filterTest")}
        value={filter.test}
        options={TESTS.slice(0, isText ? 2 : undefined).map((test) => [test, test])}
        onChange={(test) => setFilter({ ...filter, test })}
      />
      <ValueEntry
        label={t("filterValue")}
        column={column}
        value={filter.value}
        levels={isText ? column.levels?.map(([level]) => level) : undefined}
        onChange={(value) => setFilter({ ...filter, value })}
      />
      <Action label={t("applyFilter")} onPress={() => onAdd(filter)} primary />
    </div>
  );
}

const MOST_CHIPS = 12;

/** Filters and rows left out, each with its way back. They hold for every model. */
export function RowSettings(): JSX.Element {
  const t = useStrings();
  const { work, setPlan } = useLab();
  const overview = useOverview();
  const { filters, leftOut } = work.plan;
  const [isAdding, setAdding] = useState(false);
  const setFilters = (filters: Filter[]): void => setPlan((plan) => ({ ...plan, filters }));
  function add(filter: Filter): void {
    setFilters([...filters, filter]);
    setAdding(false);
  }
  return (
    <>
      <ul class="chips">
        {filters.map((filter, i) => (
          <li key={i}>
            {filterText(filter, overview)}
            <Remove
              name={t("removeFilter", { filter: filterText(filter, overview) })}
              onPress={() => setFilters(filters.toSpliced(i, 1))}
            />
          </li>
        ))}
        {leftOut.slice(0, MOST_CHIPS).map((row) => (
          <li key={`row ${row}`}>
            {t("withoutRow", { row: String(row + 1) })}
            <Remove
              name={t("bringBackRow", { row: String(row + 1) })}
              onPress={() => setPlan((plan) => withRowLeftOut(plan, row, false))}
            />
          </li>
        ))}
      </ul>
      <div class="actions">
        <Action label={t("addFilter")} pressed={isAdding} onPress={() => setAdding(!isAdding)} />
        {leftOut.length > 1 && (
          <Action
            label={t("bringBackRows", { count: leftOut.length })}
            onPress={() => setPlan((plan) => ({ ...plan, leftOut: [] }))}
          />
        )}
      </div>
      {isAdding && <FilterForm onAdd={add} />}
    </>
  );
}

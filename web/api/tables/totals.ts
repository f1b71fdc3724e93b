import { deviation, max, mean, median, min, range, sum, variance } from "d3-array";
import { LinlabError } from "../error.ts";
import { type Decimal, isBlank, parseNumber } from "./cells.ts";
import type { Grid } from "./grid.ts";
import type { ReadOptions } from "./options.ts";
import { type Source, textOf } from "./rows.ts";

type Statistic = (values: number[]) => number | undefined;

interface Summary {
  label: RegExp;
  /** What a cell of such a row may be. A row of totals often gives the mean of a rate. */
  statistics: Statistic[];
  isSum?: boolean;
  /** Nothing real is called this, whereas Total is a company and Max a person. */
  isUnmistakable?: boolean;
}

const ADDS = { statistics: [sum, mean] as Statistic[], isSum: true };
const count: Statistic = (values) => values.length;
const standardError: Statistic = (values) => Math.sqrt((variance(values) ?? 0) / values.length);

const SUMMARIES: Summary[] = [
  { label: /^grand ?totals?$|^总\s*计$/i, ...ADDS, isUnmistakable: true },
  { label: /\bsub-? ?totals?\b|小\s*计$|^zwischensumme/i, ...ADDS, isUnmistakable: true },
  { label: /合\s*计|^共\s*计$|汇总$|^总和$/, ...ADDS, isUnmistakable: true },
  { label: /^(?:totals?|totale|totaal|sum|summe|suma|somme|gesamt|insgesamt|Σ)$/i, ...ADDS },
  { label: /^(?:totals?|sum)\b| totals?$/i, ...ADDS },
  { label: /^(?:all(?: \w+)?|overall|world|全国|全部|全体|总体|总数|总分)$/i, ...ADDS },
  { label: /^(?:mean|average|avg|mittelwert|moyenne)\b| (?:mean|average)$/i, statistics: [mean] },
  { label: /平均[值数分]?$|^均值$/, statistics: [mean] },
  { label: /^(?:median|中位数)$/i, statistics: [median] },
  { label: /^(?:s\.?d|std?\.? ?dev|std|standard deviation|标准差)$/i, statistics: [deviation] },
  { label: /^(?:sem?|standard error|标准误差?)$/i, statistics: [standardError] },
  { label: /^(?:variance|方差)$/i, statistics: [variance] },
  { label: /^(?:min|minimum|最小值|最低分?)$/i, statistics: [min] },
  { label: /^(?:max|maximum|最大值|最高分?)$/i, statistics: [max] },
  { label: /^(?:count|计数|样本量)$/i, statistics: [count] },
];
const ANY_LABEL = new RegExp(SUMMARIES.map(({ label }) => label.source).join("|"), "i");
const LONGEST_TAIL = 20;

interface Suspect {
  row: number;
  column: number;
  summary: Summary;
}

type Verdict = "summary" | "unsure" | "data";

/** Equal as far as `shown` is printed. A sum of rounded numbers may be a little further off. */
function agrees(shown: number, exact: number | undefined, addends: number): boolean {
  const places = /\.(\d+)$/.exec(String(shown))?.[1].length ?? 0;
  const rounding = 0.5 * 10 ** -places;
  const drift = Math.min(rounding * addends, 0.002 * Math.abs(shown));
  const slack = Math.max(rounding, drift) + 1e-9 * Math.abs(shown);
  return exact !== undefined && Math.abs(shown - exact) <= slack;
}

/** Finds the rows that summarize others, by their labels and their arithmetic together. */
class Auditor {
  readonly found = new Set<number>();
  private readonly grid: Grid;
  private readonly numeric: number[];
  private readonly decimal: Decimal;
  private readonly options: ReadOptions;
  private readonly source: Source;

  constructor(
    grid: Grid,
    numeric: number[],
    decimal: Decimal,
    options: ReadOptions,
    source: Source,
  ) {
    this.grid = grid;
    this.numeric = numeric;
    this.decimal = decimal;
    this.options = options;
    this.source = source;
  }

  audit(): void {
    const suspects = this.suspects();
    const { length } = this.grid.lines;
    let tail = length;
    while (suspects.has(tail - 1) && length - tail < LONGEST_TAIL && tail > 1) tail -= 1;
    for (const summary of SUMMARIES) {
      const alike = [...suspects.values()].filter((suspect) => suspect.summary === summary);
      if (alike.some(({ row }) => row < tail)) this.auditGroups(alike, suspects, tail);
    }
    for (const row of range(tail, length)) {
      if (!this.found.has(row)) this.settle(row, this.judgeLast(suspects.get(row) as Suspect));
    }
    if (tail === length) this.settle(length - 1, this.judgeUnlabelled(length - 1));
  }

  private suspects(): Map<number, Suspect> {
    const suspects: Suspect[] = [];
    const harmless = new Set<string>();
    for (const [column, { texts, textRows }] of this.grid.columns.entries()) {
      for (let k = 0; k < texts.length; k++) {
        const cell = texts[k];
        if (cell.length > 40 || harmless.has(cell)) continue;
        const text = cell.replace(/\s?[(（].*[)）]$|[:：.]$/, "");
        const summary = ANY_LABEL.test(text) && SUMMARIES.find(({ label }) => label.test(text));
        if (summary) suspects.push({ row: textRows[k], column, summary });
        else if (harmless.size < 1000) harmless.add(cell);
      }
    }
    suspects.sort((a, b) => a.row - b.row || b.column - a.column);
    return new Map(suspects.map((suspect) => [suspect.row, suspect]));
  }

  private numberAt(row: number, column: number): number | undefined {
    return parseNumber(this.grid.columns[column].at(row), this.decimal);
  }

  private valuesAt(rows: number[], column: number): number[] {
    return rows.map((row) => this.numberAt(row, column)).filter((value) => value !== undefined);
  }

  /** Each number of a row, with those of its column in the rows that it might summarize. */
  private pairs(row: number, others: number[]): { shown: number; values: number[] }[] {
    return this.numeric.flatMap((column) => {
      const shown = this.numberAt(row, column);
      return shown === undefined ? [] : [{ shown, values: this.valuesAt(others, column) }];
    });
  }

  /** Whether a row's numbers follow from the others'. A year or a rate among them need not. */
  private matches({ row, summary }: Suspect, others: number[]): boolean {
    const pairs = this.pairs(row, others).filter(({ values }) => values.length > 0);
    const follows = (statistic: Statistic, { shown, values }: (typeof pairs)[number]): boolean =>
      agrees(shown, statistic(values), statistic === sum ? values.length : 0);
    const hits = pairs.filter((pair) => summary.statistics.some((one) => follows(one, pair)));
    const isTelling = hits.some((pair) => pair.shown !== 0 && follows(summary.statistics[0], pair));
    return isTelling && hits.length >= pairs.length * (summary.isSum ? 0.5 : 0.75);
  }

  /** Subtotals, and a total on top: every row of one label must follow from its own group. */
  private auditGroups(alike: Suspect[], all: Map<number, Suspect>, tail: number): void {
    const between = (from: number, to: number): number[] =>
      range(from + 1, to).filter((row) => !all.has(row));
    const { isSum, isUnmistakable } = alike[0].summary;
    let hasRealGroup = false;
    const matching = new Set(
      alike.filter((suspect, k) => {
        const above = between(alike[k - 1]?.row ?? -1, suspect.row);
        const below = between(suspect.row, alike[k + 1]?.row ?? this.grid.lines.length);
        const groups = isSum && alike[0].row === 0 ? [below, above] : [above];
        const group = groups.find((rows) => this.matches(suspect, rows));
        hasRealGroup ||= group !== undefined && group.length > 1;
        return group !== undefined;
      }),
    );
    const inside = alike.filter(({ row }) => row < tail);
    const share = hasRealGroup
      ? inside.filter((one) => matching.has(one)).length / inside.length
      : 0;
    const isProven = share === 1 && (isSum || matching.size > 1);
    const isInDoubt = share >= 0.5 && (isSum || matching.size > 1);
    for (const suspect of isProven ? matching : inside) {
      const isLabel = isSum && this.numeric.includes(suspect.column);
      if (isProven || isLabel) this.settle(suspect.row, "summary");
      else if (isUnmistakable || isInDoubt) this.settle(suspect.row, "unsure");
    }
  }

  private rowsAbove(row: number): number[] {
    return range(row).filter((other) => !this.found.has(other));
  }

  /** Whether a row leaves empty a label, or its first cell, that all the others fill. */
  private lacksLabel(row: number, others: number[]): boolean {
    return this.grid.columns.some(
      (cells, j) =>
        (j === 0 || !this.numeric.includes(j)) &&
        cells.at(row) === "" &&
        others.every((other) => !isBlank(cells.at(other))),
    );
  }

  private judgeLast(suspect: Suspect): Verdict {
    const { row, column, summary } = suspect;
    const others = this.rowsAbove(row);
    const pairs = this.pairs(row, others);
    const labels = this.grid.columns[column];
    const isLevel = others.some((other) => labels.at(other) === labels.at(row));
    if (this.numeric.includes(column)) return pairs.length > 0 ? "summary" : "data";
    if (summary.isUnmistakable) return "summary";

    const isSetApart = this.found.has(row - 1) || this.lacksLabel(row, others);
    if (others.length > 1 && this.matches(suspect, others)) {
      if (summary.isSum || isSetApart) return "summary";
      if (isLevel) return "data";
      // One whole number equals a mean or a maximum easily enough.
      const isChance = pairs.length === 1 && Number.isInteger(pairs[0].shown);
      return isChance && row === this.grid.lines.length - 1 ? "unsure" : "summary";
    }
    if (isLevel) return "data";
    // A total that is out of date, or a weighted mean, is still close.
    const isLarge = ({ shown, values }: (typeof pairs)[number]): boolean =>
      shown > (max(values) ?? shown) && shown >= 0.8 * sum(values);
    const isCentral = ({ shown, values }: (typeof pairs)[number]): boolean =>
      Math.abs(shown - (mean(values) ?? 0)) <= 0.25 * (deviation(values) ?? 0);
    const isMeanLike = summary.statistics.includes(mean) && pairs.length > 1;
    const isClose =
      (summary.isSum && pairs.some(isLarge)) || (isMeanLike && pairs.every(isCentral));
    return isSetApart || (isClose && pairs.length > 0 && others.length > 2) ? "unsure" : "data";
  }

  private judgeUnlabelled(row: number): Verdict {
    const others = this.rowsAbove(row);
    const shown = this.numeric.filter((column) => this.numberAt(row, column) !== undefined);
    const lacksLabel = this.lacksLabel(row, others);
    // The fewer the signs, the more addends it takes to rule out chance, as in 1, 2, 3.
    const fewest = lacksLabel ? 2 : shown.length > 1 ? 3 : 5;
    const addsUp = (column: number): boolean => {
      const values = this.valuesAt(others, column).filter(Boolean);
      const total = this.numberAt(row, column) as number;
      const isLargest = values.every((value) => Math.abs(value) < 0.999 * Math.abs(total));
      const isExact = Math.abs(total - sum(values)) <= 1e-9 * Math.abs(total);
      return values.length >= fewest && isExact && (isLargest || shown.length > 1);
    };
    if (shown.length === 0) return "data";
    if (!shown.every(addsUp)) return lacksLabel && shown.some(addsUp) ? "unsure" : "data";
    return lacksLabel && (shown.length > 1 || others.length > 3) ? "summary" : "unsure";
  }

  private settle(row: number, verdict: Verdict): void {
    const line = this.grid.lines[row];
    if (verdict === "data" || this.options.keep?.includes(line)) return;
    if (verdict === "unsure" && this.options.totals === undefined) {
      const cells = this.grid.columns.map((column) => column.at(row));
      const text = textOf(this.source.spelledRow?.(line) ?? { cells, line, followsGap: false });
      const reason = `"${text.slice(0, 80)}" could be data, or a total or mean of other rows; say whether to "skip" or "keep" such rows`;
      throw new LinlabError("ambiguous-total", reason, { option: "totals", row: line });
    }
    this.found.add(row);
  }
}

/** The indices of the rows that total or average others. `numeric` lists the columns of values. */
export function findTotals(
  grid: Grid,
  numeric: number[],
  decimal: Decimal,
  options: ReadOptions,
  source: Source,
): Set<number> {
  const auditor = new Auditor(grid, numeric, decimal, options, source);
  if (options.totals !== "keep" && numeric.length > 0) auditor.audit();
  return auditor.found;
}

// One plain sentence for each coefficient. It compares rows, and never says what a change would do.
import type { Part, Translate } from "../kit/index.ts";
import { shownCell } from "./cells.ts";
import type { Analysis, Coefficients } from "./results.ts";
import { formOf, isPolynomial, quoted, type Variable, variablesOf } from "./terms.ts";
import type { ColumnOverview } from "./worker/overview.ts";

/** What a coefficient adds to or, through exp, multiplies. It names the strings `says.<scale>`. */
export type Scale = "mean" | "median" | "odds" | "rate" | "geometric" | "reciprocal" | "score";

export const RATIOS: Scale[] = ["odds", "rate", "geometric"];

export function scaleOf({ model, outline, classes }: Analysis): Scale {
  const link = model.link ?? (classes ? "none" : "identity");
  if (link === "logit") return "odds";
  if (link === "log") return "rate";
  if (link === "inverse") return "reciprocal";
  if (link !== "identity") return "score";
  if (model.kind === "lad") return "median";
  return baseOf(outline.response) ? "geometric" : "mean";
}

const BASES = { log: Math.E, log2: 2, log10: 10 };

/** If the variable is a logarithm of one column. */
function baseOf({ name, columns }: Variable): number | undefined {
  const isIt = (call: string): boolean =>
    [columns[0], quoted(columns[0] ?? "")].some((column) => name === `${call}(${column})`);
  return Object.entries(BASES).find(([call]) => isIt(call))?.[1];
}

/** What a change of the score multiplies by, on one of the `RATIOS`. */
export function ratioOf(analysis: Analysis, change: number): number {
  const base = scaleOf(analysis) === "geometric" && baseOf(analysis.outline.response);
  return Math.exp(base ? change * Math.log(base) : change);
}

/** Enough digits to tell a ratio from 1. */
function ratioText(ratio: number): string | number {
  const gap = Math.abs(ratio - 1);
  if (gap === 0 || gap > 0.5) return ratio;
  return ratio.toFixed(Math.min(12, 2 - Math.floor(Math.log10(gap))));
}

interface Speaker {
  t: Translate;
  analysis: Analysis;
  scale: Scale;
  /** What is predicted. */
  outcome: string;
  variables: Map<string, Variable>;
  columns: ColumnOverview[];
}

function baselineOf({ analysis }: Speaker, variable: string): string | undefined {
  const found = analysis.baselines.find(([name]) => name === variable);
  return found && String(found[1]);
}

/** A category's baseline, or else its first level. */
function firstLevelOf(speaker: Speaker, variable: string): string | undefined {
  const parts = speaker.analysis.coefficients?.parts.flat();
  const first = parts?.find((part) => part.variable === variable)?.level;
  return baselineOf(speaker, variable) ?? first?.toString();
}

/** Whether this term gives every level of the category a coefficient, as g + g:x does. */
function hasEveryLevel(speaker: Speaker, term: Part[], variable: string): boolean {
  const first = firstLevelOf(speaker, variable);
  const matches = (part: Part): boolean =>
    part.variable === variable
      ? String(part.level) === first
      : term.some((own) => own.variable === part.variable);
  const { parts } = speaker.analysis.coefficients as Coefficients;
  return parts.some((other) => other.length === term.length && other.every(matches));
}

function shortName({ variables }: Speaker, variable: string): string {
  const found = variables.get(variable);
  if (found && isPolynomial(found)) return found.source ?? variable;
  return found && formOf(found) === "factor" ? found.columns[0] : variable;
}

/** The variables that interact with these parts. */
function partnersOf({ analysis }: Speaker, parts: Part[]): string[] {
  const own = parts.map(({ variable }) => variable);
  const terms = analysis.outline.terms.map((term) => term.map(({ name }) => name));
  const larger = terms.filter((term) => own.every((name) => term.includes(name)));
  return [...new Set(larger.flat())].filter((name) => !own.includes(name));
}

/** Where the variables that interact with these parts are 0, or at their baselines. */
function among(speaker: Speaker, parts: Part[]): string {
  const { t, variables } = speaker;
  const partners = partnersOf(speaker, parts);
  const zeroOf = (variable: string) =>
    shownCell(0, speaker.columns.find(({ name }) => name === variable)?.unit);
  // An orthogonal polynomial's columns are never 0 together, but each has a mean of 0.
  const averaged = partners.filter((name) => variables.get(name)?.kind === "polynomial");
  const values = partners
    .filter((name) => !averaged.includes(name))
    .map((name) => `${shortName(speaker, name)} = ${firstLevelOf(speaker, name) ?? zeroOf(name)}`);
  const names = averaged.map((name) => shortName(speaker, name)).join(t("comma"));
  const over = averaged.length > 0 ? t("says.averaged", { names }) : "";
  const where = values.length > 0 ? t("says.where", { values: values.join(t("comma")) }) : "";
  return where + over;
}

function proviso(speaker: Speaker, parts: Part[]): string {
  const { terms, offsets } = speaker.analysis.outline;
  const named = [...parts.map(({ variable }) => variable), ...partnersOf(speaker, parts)];
  const hasOthers = offsets.length > 0 || terms.flat().some(({ name }) => !named.includes(name));
  return among(speaker, parts) + (hasOthers ? speaker.t("says.held") : "");
}

function difference({ t, scale, outcome, analysis }: Speaker, change: number): string {
  if (RATIOS.includes(scale)) {
    return t(`says.${scale}`, { outcome, ratio: ratioText(ratioOf(analysis, change)) });
  }
  const direction = t(change < 0 ? "says.lower" : "says.higher");
  const opposite = t(change < 0 ? "says.higher" : "says.lower");
  return t(`says.${scale}`, { outcome, size: Math.abs(change), direction, opposite });
}

/** A power of a polynomial, or one of several functions of a column, cannot change alone. */
function isPartOfCurve({ variables }: Speaker, { variable, power }: Part): boolean {
  const own = variables.get(variable)?.columns ?? [];
  const shares = (other: Variable): boolean =>
    other.name !== variable && other.columns.some((column) => own.includes(column));
  return power !== null || [...variables.values()].some(shares);
}

function mainEffect(speaker: Speaker, part: Part, estimate: number): string {
  const { t, variables, columns } = speaker;
  const variable = variables.get(part.variable) as Variable;
  const [name, rest] = [shortName(speaker, part.variable), proviso(speaker, [part])];
  const say = (key: string, change: number, values = {}): string =>
    t(`says.${key}`, { name, rest, difference: difference(speaker, change), ...values });
  if (part.level !== null) {
    const [level, baseline] = [String(part.level), baselineOf(speaker, part.variable)];
    return baseline === undefined
      ? t("says.own-level", { name, level, value: estimate })
      : say("level", estimate, { level, baseline });
  }
  const [base, [column]] = [baseOf(variable), variable.columns];
  if (base === 10) return say("tenfold", estimate, { name: column });
  if (base) return say("doubled", (estimate * Math.LN2) / Math.log(base), { name: column });
  const { unit, numbers } = columns.find((column) => column.name === name) ?? {};
  if (unit) return say(unit === "time" ? "hour" : "day", estimate);
  // A step of 1 means nothing for a column that spans much less, and shows nothing for a vast one.
  const span = numbers ? numbers.max - numbers.min : 1;
  const step = span > 0 && (span < 1 || span > 1000) ? 10 ** Math.floor(Math.log10(span / 2)) : 1;
  return say("step", estimate * step, { step });
}

function interaction(speaker: Speaker, parts: Part[], estimate: number): string {
  const { t, scale } = speaker;
  const valuesOf = ({ variable, level }: Part) => ({
    name: shortName(speaker, variable),
    level: String(level),
    baseline: firstLevelOf(speaker, variable) ?? "",
  });
  const kindOf = (part: Part): string => {
    if (part.level === null) return "number";
    return hasEveryLevel(speaker, parts, part.variable) ? "own" : "level";
  };
  const placeOf = (part: Part): number => ["number", "level", "own"].indexOf(kindOf(part));
  const [first, ...others] = parts.toSorted((a, b) => placeOf(a) - placeOf(b));
  if (others.length > 1 || kindOf(first) === "own") {
    const names = parts.map((part) => valuesOf(part).name).join(t("comma"));
    return t("says.higher-order", { names, value: estimate });
  }
  const subject = t(`says.subject.${kindOf(first)}`, valuesOf(first));
  const rest = proviso(speaker, parts);
  if (kindOf(others[0]) === "own") {
    const values = { subject, ...valuesOf(others[0]), rest };
    return RATIOS.includes(scale)
      ? t("says.own-ratio", { ...values, ratio: ratioText(ratioOf(speaker.analysis, estimate)) })
      : t("says.own-slope", { ...values, value: estimate });
  }
  const change = RATIOS.includes(scale)
    ? t("says.ratio-change", { ratio: ratioText(ratioOf(speaker.analysis, estimate)) })
    : t(estimate < 0 ? "says.less-by" : "says.more-by", { size: Math.abs(estimate) });
  return t(`says.by-${kindOf(others[0])}`, { subject, change, rest, ...valuesOf(others[0]) });
}

/** Alone, it is of the curve where its partners are 0. In an interaction, it is of a change in that. */
function partOfCurve(speaker: Speaker, parts: Part[], curved: Part): string {
  const { t, variables } = speaker;
  const name = variables.get(curved.variable)?.columns.join(t("comma"));
  const others = parts.filter((part) => part !== curved);
  if (others.length === 0) return t("says.curve", { name, rest: among(speaker, parts) });
  const [{ variable, level }] = others;
  const other = others.map((part) => shortName(speaker, part.variable)).join(t("comma"));
  if (others.length > 1 || level === null) return t("says.curve-by-number", { name, other });
  const key = hasEveryLevel(speaker, parts, variable) ? "says.own-curve" : "says.curve-by-level";
  return t(key, { name, other, level: String(level), baseline: firstLevelOf(speaker, variable) });
}

function intercept({ t, scale, outcome, analysis }: Speaker, estimate: number): string {
  const value = RATIOS.includes(scale) ? ratioOf(analysis, estimate) : estimate;
  const what =
    scale === "reciprocal" && estimate > 0
      ? t("says.base.rate", { outcome, value: 1 / estimate })
      : t(`says.base.${scale}`, { outcome, value });
  const { terms, offsets } = analysis.outline;
  if (terms.length + offsets.length === 0) return t("says.alone", { what });
  return t(analysis.baselines.length > 0 ? "says.at-baselines" : "says.at-zero", { what });
}

/** None where there are several lists of coefficients, or where they are no estimates. */
export function sentencesOf(analysis: Analysis, columns: ColumnOverview[], t: Translate): string[] {
  const { outline, classes, status, notes } = analysis;
  const { terms, parts, estimates } = analysis.coefficients as Coefficients;
  if (estimates.length > 1 || status === "diverged" || status === "no-finite-optimum") return [];
  const scale = scaleOf(analysis);
  const response = scale === "geometric" ? outline.response.columns[0] : outline.response.name;
  const outcome = classes ? `${outline.response.columns[0]} = ${classes[1]}` : response;
  const variables = new Map(variablesOf(outline).map((variable) => [variable.name, variable]));
  const speaker = { t, analysis, scale, outcome, variables, columns };
  const aliased = notes.flatMap(({ code, columns }) =>
    code === "rank-deficient" || code === "constant-column" ? columns : [],
  );
  return estimates[0].map((estimate, j) => {
    const own = parts[j];
    if (aliased.includes(terms[j])) return t("says.aliased");
    if (own.length === 0) return intercept(speaker, estimate);
    if (estimate === 0 && analysis.model.l1) return t("says.zeroed");
    const curved = own.find((part) => isPartOfCurve(speaker, part));
    if (curved) return partOfCurve(speaker, own, curved);
    return own.length === 1
      ? mainEffect(speaker, own[0], estimate)
      : interaction(speaker, own, estimate);
  });
}

// A formula as a list of terms that clicks can edit. The engine parses it; this file prints it.
import type { Engine, Variable as Parsed } from "../api/index.ts";

/** One that a click has just made has only a name, a text and its column. */
export interface Variable extends Partial<Parsed> {
  /** As the engine names it in a fit. */
  name: string;
  /** As a formula spells it. */
  text: string;
  columns: string[];
}

export interface Outline {
  response: Variable;
  /** Each is a product of variables. */
  terms: Variable[][];
  offsets: Variable[];
  intercept: boolean;
}

const PLAIN_NAME = /^\p{L}[\p{L}\d._]*$/u;

export function quoted(column: string): string {
  const isPlain = PLAIN_NAME.test(column);
  return isPlain ? column : `\`${column.replace(/[`\\]/g, "\\$&")}\``;
}

/** What a click can make of a column of numbers. */
export const FORMS = {
  plain: (x: string) => x,
  log: (x: string) => `log(${x})`,
  sqrt: (x: string) => `sqrt(${x})`,
  poly2: (x: string) => `poly(${x}, 2)`,
  poly3: (x: string) => `poly(${x}, 3)`,
  poly4: (x: string) => `poly(${x}, 4)`,
  factor: (x: string) => `factor(${x})`,
};

export type Form = keyof typeof FORMS;

export function variableOf(column: string, form: Form = "plain"): Variable {
  const text = FORMS[form](quoted(column));
  return { name: form === "plain" ? column : text, text, columns: [column] };
}

export function formOf({ name, columns }: Variable): Form | undefined {
  if (columns.length !== 1) return undefined;
  // The engine puts backticks around fewer names.
  const spellings = [columns[0], quoted(columns[0])];
  const isIt = (form: Form): boolean => spellings.some((column) => FORMS[form](column) === name);
  return (Object.keys(FORMS) as Form[]).find(isIt);
}

export function isPolynomial({ kind }: Variable): boolean {
  return kind === "polynomial" || kind === "powers";
}

function spelled(variable: Parsed): Variable {
  const { name, columns, baseline } = variable;
  const text = name === columns[0] ? quoted(name) : name;
  if (baseline === null) return { ...variable, text };
  return { ...variable, text: `relevel(${text}, ref = ${JSON.stringify(String(baseline))})` };
}

/** Throws the engine's error for a formula that does not suit these columns. */
export function outlineOf(engine: Engine, formula: string, names: string[]): Outline {
  const columns = Object.fromEntries(names.map((name) => [name, []]));
  const parsed = engine.terms({ columns, formula });
  const variables = new Map(parsed.variables.map((it) => [it.name, spelled(it)]));
  return {
    response: spelled(parsed.response),
    terms: parsed.terms.map((term) => term.map((name) => variables.get(name) as Variable)),
    offsets: parsed.offsets.map(spelled),
    intercept: parsed.intercept,
  };
}

export function mainEffects(target: string, features: string[]): Outline {
  const terms = features.map((name) => [variableOf(name)]);
  return { response: variableOf(target), terms, offsets: [], intercept: true };
}

export function termText(term: Variable[]): string {
  return term.map(({ text }) => text).join(":");
}

/** More plain columns than this are written with a dot, where that is shorter. */
const MOST_SPELLED = 10;

function dotted({ response, terms }: Outline, names: string[]): string | undefined {
  const others = names.filter((name) => !response.columns.includes(name));
  const written = terms.map(termText);
  const isWritten = new Set(written);
  const absent = others.filter((name) => !isWritten.has(quoted(name)));
  const present = others.map(quoted).filter((text) => isWritten.has(text));
  const isInOrder = present.every((text, k) => text === written[k]);
  if (!isInOrder || present.length <= Math.max(MOST_SPELLED, absent.length)) return undefined;
  const dot = [".", ...absent.map(quoted)].join(" - ");
  return [dot, ...written.slice(present.length)].join(" + ");
}

/** Given the table's column `names`, it may use a dot. */
export function printed(outline: Outline, names?: string[]): string {
  const { response, terms, offsets, intercept } = outline;
  const dot = names && dotted(outline, names);
  const parts = [...(dot ? [dot] : terms.map(termText)), ...offsets.map(({ text }) => text)];
  if (!intercept) parts.unshift("0");
  return `${response.text} ~ ${parts.join(" + ") || "1"}`;
}

export function variablesOf({ terms }: Outline): Variable[] {
  return [...new Map(terms.flat().map((variable) => [variable.name, variable])).values()];
}

/** The columns that a prediction needs. */
export function inputsOf({ terms, offsets }: Outline): string[] {
  return [...new Set([...terms.flat(), ...offsets].flatMap(({ columns }) => columns))];
}

export function withoutColumn(outline: Outline, column: string): Outline {
  const reads = (term: Variable[]): boolean => term.some(({ columns }) => columns.includes(column));
  return { ...outline, terms: outline.terms.filter((term) => !reads(term)) };
}

/** It takes its place among the main effects, in the order of the table's `names`. */
export function withColumn(outline: Outline, column: string, names: string[]): Outline {
  const place = names.indexOf(column);
  const follows = (term: Variable[]): boolean =>
    term.length > 1 || names.indexOf(term[0].columns[0]) > place;
  const at = outline.terms.findIndex(follows);
  const terms = outline.terms.toSpliced(at < 0 ? Infinity : at, 0, [variableOf(column)]);
  return { ...outline, terms };
}

export function withVariable(outline: Outline, old: Variable, next: Variable): Outline {
  const swap = (variable: Variable): Variable => (variable.name === old.name ? next : variable);
  return { ...outline, terms: outline.terms.map((term) => term.map(swap)) };
}

export function withoutTerm(outline: Outline, term: Variable[]): Outline {
  return { ...outline, terms: outline.terms.filter((other) => other !== term) };
}

/** With its first polynomial at another degree. */
export function withDegree(outline: Outline, degree: number): Outline {
  const old = variablesOf(outline).find(isPolynomial);
  if (!old) return outline;
  const text = `poly(${old.source}, ${degree}${old.kind === "powers" ? ", raw = TRUE" : ""})`;
  return withVariable(outline, old, { ...old, name: text, text, degree });
}

// The stages of a fit as plain data, for forms and for scripts that repeat it.
import type { Label } from "./data.ts";

export interface OptionDescription {
  name: string;
  /** A `column` is the name of one. Beside its choices, `scale` takes a number and `order` a list. */
  type: "flag" | "number" | "whole" | "choice" | "column" | "other";
  /** Null where there is none, or where it depends on the data. */
  default: unknown;
  min: number | null;
  max: number | null;
  /** Whether `min` and `max` themselves are refused. */
  exclusive: boolean;
  choices: string[] | null;
  /** If not, it has no effect beside the model's other options, and a fit refuses it. */
  applies: boolean;
}

export interface ModelDescription {
  /** `either` is a binomial's: a number from 0 to 1, or two classes. */
  target: "number" | "class" | "either";
  options: OptionDescription[];
}

export interface Variable {
  name: string;
  /** A `plain` column is a number or a factor, as its cells decide. `powers` is a raw `poly`. */
  kind: "plain" | "number" | "factor" | "polynomial" | "powers" | "offset";
  /** What is inside `factor`, `poly` or `offset`, as a formula spells it. */
  source: string;
  columns: string[];
  degree: number;
  /** From `relevel`. */
  baseline: Label | null;
}

export interface Outline {
  response: Variable;
  intercept: boolean;
  /** The names of each term's variables. */
  terms: string[][];
  variables: Variable[];
  offsets: Variable[];
  /** The columns that the terms read. */
  features: string[];
}

/** A coefficient's column is the product of its parts. The intercept has none. */
export interface Part {
  variable: string;
  level: Label | null;
  power: number | null;
}

export interface Design {
  /** One of each for every coefficient. */
  terms: string[];
  parts: Part[][];
  columns: number[][];
  /** A class is its position among the classes. */
  target: number[];
  weights: number[];
  offset: number[];
  /** The positions in the table of the rows that are used. */
  rows: number[];
}

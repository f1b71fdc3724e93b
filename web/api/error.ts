export type ErrorCode =
  | "invalid-option"
  | "invalid-formula"
  | "too-large"
  | "unknown-column"
  | "ragged-columns"
  | "mixed-column"
  | "not-finite"
  | "no-rows"
  | "no-features"
  | "negative-weight"
  | "invalid-target"
  | "invalid-feature"
  | "one-class"
  | "empty-class"
  | "too-many-classes"
  | "overflow"
  | "invalid-start"
  | "rank-deficient"
  | "not-nested"
  | "different-rows"
  | "no-valid-mean"
  | "singular-covariance"
  | "unreadable-file"
  | "several-tables"
  | "ambiguous-header"
  | "ambiguous-total"
  | "ambiguous-date"
  | "ambiguous-case"
  | "ambiguous-number";

export interface Place {
  option?: string;
  /** In a formula, counted from 1. */
  position?: number;
  column?: string;
  /** Counted from 1. */
  row?: number;
}

function describe({ option, position, column, row }: Place): string {
  const parts = [
    option !== undefined && `option "${option}"`,
    position !== undefined && `position ${position}`,
    column !== undefined && `column "${column}"`,
    row !== undefined && `row ${row}`,
  ];
  const place = parts.filter(Boolean).join(", ");
  return place ? `${place}: ` : "";
}

/** Invalid input. A fit that fails on valid input has a `status` instead. */
export class LinlabError extends Error implements Place {
  override readonly name = "LinlabError";
  readonly code: ErrorCode;
  readonly option?: string;
  readonly position?: number;
  readonly column?: string;
  readonly row?: number;

  constructor(code: ErrorCode, reason: string, place: Place = {}) {
    super(describe(place) + reason);
    this.code = code;
    this.option = place.option;
    this.position = place.position;
    this.column = place.column;
    this.row = place.row;
  }
}

export function requireOption(holds: boolean, option: string, reason: string): asserts holds {
  if (!holds) throw new LinlabError("invalid-option", reason, { option });
}

/** `rest` is what is left of some options once the known ones are taken out. */
export function refuseUnknown(rest: object, reason: string): void {
  const [stray] = Object.keys(rest);
  requireOption(stray === undefined, stray, reason);
}

export function requireObject(value: unknown, option: string): void {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  requireOption(isObject, option, "it must be an object");
}

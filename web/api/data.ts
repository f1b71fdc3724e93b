export type Label = number | string;
export type Numbers = ArrayLike<number>;

/** Null and NaN mean missing. */
export type Column = Float64Array | readonly (Label | null)[];
export type Columns = Readonly<Record<string, Column>>;

/** z = (x - mean) / scale. A constant column has scale 0. */
export interface Scaling {
  means: number[];
  scales: number[];
}

/** A table, with the column to predict and the columns to predict it from. */
export interface Dataset<C extends Column = Column> {
  columns: Readonly<Record<string, C>>;
  target: string;
  features: readonly string[];
}

/** A table with a formula in R's notation, such as `yield ~ log(dose) * site`. */
export interface FormulaDataset {
  columns: Columns;
  formula: string;
}

export type Data = Dataset | FormulaDataset;

export type NumericDataset = Dataset<number[]>;

export type Status = "converged" | "no-finite-optimum" | "diverged" | "iteration-limit";

export type NoteCode =
  | "rows-dropped"
  | "constant-column"
  | "rank-deficient"
  | "singular-values-cut"
  | "no-residual-freedom"
  | "zero-scale"
  | "mean-at-boundary"
  | "overdispersion"
  | "leverage-one"
  | "complete-separation"
  | "quasi-separation"
  | "not-separable"
  | "intercept-not-unique"
  | "badly-scaled"
  | "step-too-large"
  | "unseen-level"
  | "not-estimable"
  | "mean-out-of-range";

export interface Note {
  code: NoteCode;
  /** The columns or terms concerned. */
  columns: string[];
  /** The positions, from 0, of the rows concerned, if the note is about rows. */
  rows?: number[];
}

/** How a fit or a run ended, and the evidence. What does not apply is null. */
export interface Report {
  status: Status;
  notes: Note[];
  iterations: number;
  rank: number | null;
  /** Of the design, with its independent columns scaled to unit length. */
  conditionNumber: number | null;
  gradientNorm: number | null;
  dualityGap: number | null;
  kktViolation: number | null;
}

/** Which steps a trace keeps besides the first and the last. */
export type Thinning = { every: number } | { perDecade: number };

/** The order in which examples are visited: by name, or as a cycle of row positions. */
export type Order = "listed" | "shuffled" | "replacement" | readonly number[];

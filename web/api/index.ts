export type { Confusion, Influence, Path, PathRequest, Roc, RocOptions } from "./analysis.ts";
export type * from "./data.ts";
export type * from "./descriptions.ts";
export { createEngine, type Engine } from "./engine.ts";
export { type ErrorCode, LinlabError } from "./error.ts";
export type * from "./fits.ts";
export type { FitRequest } from "./fitting.ts";
export type {
  BiasVariance,
  BiasVarianceRequest,
  CoordinateRequest,
  CoordinateStep,
  Drawn,
  FilteredFit,
  Posterior,
  PosteriorRequest,
  RefitRequest,
  Refits,
  Shrinkage,
  ShrinkageRequest,
} from "./generalization.ts";
export type * from "./models.ts";
export type { Grid, GridOptions, LocalFit, Prediction, PredictOptions } from "./prediction.ts";
export type { Distribution, Softmax } from "./probability.ts";
export type * from "./problems.ts";
export type * from "./rules.ts";
export type { Expansion, Recipe, Sample, SampleOptions } from "./samples.ts";
export type { Bin, BinOptions, Comparison, RedrawOptions, Redraws, Summary } from "./statistics.ts";
export { type ReadOptions, readTable, type Table, type TableNote } from "./tables/read-table.ts";
export type { Sentence, Tagger, TaggerFit } from "./tagging.ts";
export type {
  Changes,
  Folds,
  Progress,
  Score,
  Validation,
  ValidationRequest,
} from "./validation.ts";

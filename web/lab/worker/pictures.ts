import type { Bin, Dataset, Engine, Grid, Label } from "../../api/index.ts";
import { linspace, type Point, zip } from "../../marks/geometry.ts";
import { type Cloud, cloudOf } from "./cloud.ts";
import type { AnyFit } from "./training.ts";
import type { Scored } from "./validation.ts";

/** The plots that apply to a fit. */
export interface Pictures {
  curve?: { cloud: Cloud; line: Point[] };
  agreement?: Cloud;
  residuals?: Cloud;
  boundary?: { cloud: Cloud; grid: Grid };
  /** A row for each actual class, a column for each predicted one. */
  confusion?: number[][];
  calibration?: Bin[];
}

const MOST_CONFUSED = 20;
/** There are three shapes for classes. */
const MOST_DRAWN = 3;

function confusion({ actual, predicted }: Scored, size: number): number[][] {
  const counts = Array.from({ length: size }, () => new Array<number>(size).fill(0));
  for (const [i, k] of actual.entries()) if (predicted[i] >= 0) counts[k][predicted[i]] += 1;
  return counts;
}

/** `own` scores the rows of `data`, and `judged` those held out, if any were. */
export function picturesOf(
  engine: Engine,
  fit: AnyFit,
  data: Dataset,
  classes: readonly Label[] | null,
  own: Scored,
  judged: Scored,
): Pictures {
  const isPlain = !fit.encoding?.length && !fit.offset;
  const [first, second] = data.features.map((name) => data.columns[name] as number[]);
  const pictures: Pictures = {};
  if (
    isPlain &&
    data.features.length === 1 &&
    fit.rule.kind === (classes ? "mean" : fit.rule.kind)
  ) {
    const cloud = cloudOf(first, own.actual, classes ? own.actual : undefined);
    const xs = linspace(cloud.x, 160);
    pictures.curve = {
      cloud,
      line: zip(xs, engine.predict(fit, { [data.features[0]]: xs }).values),
    };
  }
  if (!classes) {
    if (!pictures.curve) pictures.agreement = cloudOf(own.predicted, own.actual);
    pictures.residuals = cloudOf(
      own.predicted,
      own.actual.map((y, i) => y - own.predicted[i]),
    );
    return pictures;
  }
  if (isPlain && data.features.length === 2 && classes.length <= MOST_DRAWN) {
    const cloud = cloudOf(first, second, own.actual);
    const grid = engine.grid(fit, { x: cloud.x, y: cloud.y, size: 140 });
    if (fit.rule.kind === "mean") grid.values = grid.values.map((chance) => Number(chance >= 0.5));
    pictures.boundary = { cloud, grid };
  }
  if (classes.length <= MOST_CONFUSED) pictures.confusion = confusion(judged, classes.length);
  if (judged.chances) pictures.calibration = engine.reliability(judged.chances, judged.actual).bins;
  return pictures;
}

import type { Label } from "../../api/index.ts";
import { linspace } from "../../marks/geometry.ts";
import { attempt } from "../problem.ts";
import type { Picture } from "../results.ts";
import { inputsOf } from "../terms.ts";
import { type Cloud, cloudsOf, type Scatter } from "./cloud.ts";
import { effectOf, type Input, inPlotOrder, inputsOfFit } from "./effects.ts";
import type { Fitted } from "./fitting.ts";
import { decided, type Predicted, predict } from "./outcomes.ts";
import type { Bench } from "./request.ts";
import { namerOf } from "./table.ts";

/** There are three shapes for classes and groups. */
const MOST_SHAPES = 3;
const MOST_LEVELS = 40;
const LATTICE = 120;

/** Spreads out points that share a place. The golden ratio fills the width evenly. */
function jittered(places: ArrayLike<number>, width: number): number[] {
  return Array.from(places, (place, i) => place + width * (((i * 0.618034) % 1) - 0.5));
}

export interface Seen {
  actual: Float64Array;
  predicted: Predicted;
  threshold?: number;
}

function cloudOf(bench: Bench, { rows }: Fitted, scatter: Scatter): Cloud {
  return cloudsOf([scatter], rows, namerOf(bench))[0];
}

/** With one or two columns, the model itself can be drawn through the data. */
function modelPicture(bench: Bench, fitted: Fitted, seen: Seen): Picture | undefined {
  const { fit, rows } = fitted;
  const { actual, predicted } = seen;
  const inputs = inputsOfFit(bench, fitted);
  const [first, second] = inPlotOrder(inputs);
  const placesOf = ({ name, levels }: Input): number[] =>
    rows.map((row) => {
      const cell = bench.columns[name][row];
      return levels ? levels.indexOf(cell as Label) : Number(cell);
    });

  if (fit.classes && second && !second.levels && fit.classes.length <= MOST_SHAPES) {
    const cloud = cloudOf(bench, fitted, {
      xs: placesOf(first),
      ys: placesOf(second),
      labels: actual,
    });
    const [xs, ys] = [linspace(cloud.x, LATTICE), linspace(cloud.y, LATTICE)];
    const lattice = Object.fromEntries([
      [first.name, ys.flatMap(() => xs)],
      [second.name, ys.flatMap((y) => xs.map(() => y))],
    ]);
    const classes = decided(predict(bench.engine, fit, lattice), seen.threshold);
    const values = classes.map((k) => (k >= 0 ? k : -1));
    return { kind: "regions", cloud, columns: [first.name, second.name], grid: { xs, ys, values } };
  }
  const isGrouped = !second || (second.levels?.length ?? Infinity) <= MOST_SHAPES;
  const isOnScale = predicted.kind === "mean" || predicted.kind === "probability";
  if (!isGrouped || !isOnScale || (first.levels?.length ?? 0) > MOST_LEVELS) return undefined;
  const xs = first.levels ? jittered(placesOf(first), 0.5) : placesOf(first);
  const labels = second ? placesOf(second) : fit.classes ? actual : undefined;
  const effect = effectOf(bench, fitted, inputs, [first, second]);
  return { kind: "curves", cloud: cloudOf(bench, fitted, { xs, ys: actual, labels }), effect };
}

export function pictureOf(bench: Bench, fitted: Fitted, seen: Seen): Picture | undefined {
  const { outline, model } = fitted;
  const { actual, predicted } = seen;
  const isDrawable =
    [1, 2].includes(inputsOf(outline).length) && !outline.offsets[0] && !model.offset;
  // A transformation may be undefined in the plot's margin.
  const own = isDrawable && attempt(() => modelPicture(bench, fitted, seen)).value;
  if (own) return own;
  const xs = predicted.values;
  if (predicted.kind === "class") return undefined;
  if (predicted.kind === "mean") {
    return { kind: "agreement", cloud: cloudOf(bench, fitted, { xs, ys: actual }) };
  }
  const ys = jittered(actual, 0.6);
  return { kind: "scores", cloud: cloudOf(bench, fitted, { xs, ys, labels: actual }) };
}

import {
  type Edits,
  type Engine,
  memo,
  pointSetOf,
  Refusal,
  type Surface,
} from "../../../kit/index.ts";
import { along, clamp, linspace, type Point, type Range } from "../../../marks/index.ts";
import { featuresOf } from "../../shared/fewer-features.ts";
import type { Logits } from "../../shared/logit-bars.tsx";

export const LOGITS: Range = [-6, 6];
const REACH = 6.5;
const DESCENT_STEPS = 15;

export type LossName = "crossEntropy" | "squared";

/**
 * The way in which each logit raises itself above the other two. At this length the plane keeps the
 * distances and angles of logit space, so a gradient is drawn as it is.
 */
export const DIRECTIONS = [90, 210, 330].map((degrees): Point => {
  const angle = (degrees * Math.PI) / 180;
  return along([0, 0], [Math.cos(angle), Math.sin(angle)], Math.sqrt(2 / 3));
});

export function placeOf(logits: readonly number[]): Point {
  return logits.reduce((place: Point, logit, k) => along(place, DIRECTIONS[k], logit), [0, 0]);
}

export function centredLogitsAt([across, up]: Point): number[] {
  return DIRECTIONS.map(([x, y]) => x * across + y * up);
}

/** The logits at a place. They keep the mean of `before` as far as their range allows. */
export function logitsAt(place: Point, before: Logits): Logits {
  const centred = centredLogitsAt(place);
  const room: Range = [LOGITS[0] - Math.min(...centred), LOGITS[1] - Math.max(...centred)];
  const mean = clamp((before[0] + before[1] + before[2]) / 3, room);
  const [first, second, third] = centred.map((logit) => Number((logit + mean).toFixed(2)));
  return [first, second, third];
}

const EXAMPLES = {
  columns: { z1: [1, 0, 2], z2: [2, 3, 0], z3: [3, 1, 1], y: [0, 1, 2] },
  features: ["z1", "z2", "z3"],
  target: "y",
  classCount: 3,
};

/** The places of the reader's examples, and how many times wider the map must be to hold them. */
export const examplesOf = memo((_: Engine, edits: Edits) => {
  const points = pointSetOf(EXAMPLES, "sample" in edits ? edits : {});
  // Pasted classes are numbered in their order, which matches the logits' only if all are there.
  if (new Set(points.targets).size < 3) throw new Refusal("empty-class");
  const places = points.isOwn ? points.targets.map((_, i) => placeOf(featuresOf(points, i))) : [];
  const zoom = Math.max(1, ...places.flat().map((x) => (1.05 * Math.abs(x)) / REACH));
  return { points, places, zoom };
});

export interface Terrain {
  zoom: number;
  side: Range;
  surface: Surface;
  /** One descent step from each place of a coarse lattice. */
  steps: [from: Point, to: Point][];
}

const lattice = (ticks: number[]): Point[] => ticks.flatMap((y) => ticks.map((x): Point => [x, y]));

export const terrainOf = memo(
  (engine: Engine, label: number, zoom: number): Record<LossName, Terrain> => {
    const lossesAt = (place: Point) => engine.softmax(centredLogitsAt(place), label);
    const side: Range = [-REACH * zoom, REACH * zoom];
    const ticks = linspace(side, 27);
    const fine = lattice(ticks).map(lossesAt);
    const coarse = lattice(linspace([-5.6 * zoom, 5.6 * zoom], 8)).map((from) => ({
      from,
      ...lossesAt(from),
    }));
    const terrain = (name: LossName): Terrain => ({
      ...{ zoom, side },
      surface: { xs: ticks, ys: ticks, values: Float64Array.from(fine, (at) => at[name].value) },
      steps: coarse.map((at) => [
        at.from,
        along(at.from, placeOf(at[name].gradient), -0.85 * zoom),
      ]),
    });
    return { crossEntropy: terrain("crossEntropy"), squared: terrain("squared") };
  },
);

export interface Descent {
  path: Point[];
  /** Of the true class, at the end. */
  probability: number;
}

/** Steps of size 1, taken on the logits themselves. */
export function descend(engine: Engine, start: Logits, label: number, name: LossName): Descent {
  let logits = [...start];
  const path = [placeOf(logits)];
  for (let step = 0; step < DESCENT_STEPS; step++) {
    const { gradient } = engine.softmax(logits, label)[name];
    logits = logits.map((logit, k) => logit - gradient[k]);
    path.push(placeOf(logits));
  }
  return { path, probability: engine.softmax(logits).probabilities[label] };
}

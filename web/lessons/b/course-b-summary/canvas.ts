import {
  type Edits,
  type Engine,
  memo,
  type PointSet,
  pointSet,
  type Recipe,
  type SampleOptions,
} from "../../../kit/index.ts";
import { clamp, type Point, type Range } from "../../../marks/index.ts";
import { type Rescaled, rescaled } from "../../shared/rescaled.tsx";

export const VIEW: { x: Range; y: Range } = { x: [-4.4, 4.4], y: [-3.3, 3.3] };

/** What is on the canvas before the reader paints. `zoom` makes a recipe fill it. */
const SCENES = {
  clouds: { recipe: "blobs", n: 50, spread: 1, zoom: 1.15 },
  apart: { recipe: "sep", n: 40, zoom: 0.85 },
  thin: { recipe: "thin", n: 40, zoom: 1.5 },
  three: { recipe: "triad", n: 60, noise: 0.85 },
  rings: { recipe: "rings", n: 60, zoom: 1.25 },
  blobs: { recipe: "blobs", n: 200 },
} satisfies Record<string, SampleOptions & { recipe: Recipe; zoom?: number }>;

/** A classifier needs two classes, so even a wiped canvas keeps a point of each. */
const WIPED = [
  [1.5, 1, 1],
  [-1.5, -1, 0],
];

export type Scene = keyof typeof SCENES | "wiped";
export const SCENE_NAMES = [...Object.keys(SCENES), "wiped"] as Scene[];

const rowsOf = memo((engine: Engine, scene: Scene, seed: number): number[][] => {
  if (scene === "wiped") return WIPED;
  const { recipe, zoom, ...options } = { zoom: 1, ...SCENES[scene] };
  const { x1, x2, y } = engine.sample(recipe, { ...options, seed }).columns;
  // A point out of view would pull unseen, so the rare one is brought in to the edge.
  const inView = (x: number, [low, high]: Range): number =>
    clamp(zoom * x, [low + 0.15, high - 0.15]);
  return y.map((label, i) => [inView(x1[i], VIEW.x), inView(x2[i], VIEW.y), label]);
});

/**
 * A scene with the reader's edits. Any scene may be given a third class, so its rows are laid over
 * a three-class sample. They are taken out of the edits again, which keeps links short.
 */
export function canvas(engine: Engine, scene: Scene, seed: number, edits: Edits): Rescaled {
  if ("sample" in edits) return rescaled(pointSet(engine, "triad", {}, edits), VIEW);
  const rows = rowsOf(engine, scene, seed);
  const data = pointSet(engine, "triad", { n: rows.length }, { ...rows, ...edits } as Edits);
  const own = (all: Edits): Edits =>
    Object.fromEntries(Object.entries(all).filter(([id, row]) => row !== rows[Number(id)]));
  return {
    ...rescaled(data, VIEW),
    moved: (i, point) => own(data.moved(i, point)),
    removed: (i) => own(data.removed(i)),
    added: (row) => own(data.added(row)),
  };
}

export const TOOLS = ["pos", "neg", "third", "erase", "move"] as const;
export type Tool = (typeof TOOLS)[number];

export const INKS: Partial<Record<Tool, number>> = { neg: 0, pos: 1, third: 2 };
/** How far from the pointer the eraser reaches. */
const REACH = 0.5;

/** The nearest point within reach, or -1. */
function pointNear({ points }: PointSet, at: Point): number {
  const distances = points.map(([x1, x2]) => Math.hypot(x1 - at[0], x2 - at[1]));
  const least = Math.min(...distances);
  return least < REACH ? distances.indexOf(least) : -1;
}

/** The edits after one dab of a brush or the eraser, or null if it changes nothing. */
export function dab(data: PointSet, tool: Tool, at: Point): Edits | null {
  const ink = INKS[tool];
  if (ink !== undefined) return data.added([...at, ink]);
  const index = pointNear(data, at);
  return index < 0 ? null : data.removed(index);
}

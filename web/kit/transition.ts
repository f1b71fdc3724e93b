// The states between two scenes. Numbers and moved points glide; all else changes at the start.
import type { Engine } from "../api/index.ts";
import type { Lesson, State } from "./lesson.ts";
import type { Edits } from "./point-set.ts";
import { refusalCode } from "./refusal.ts";

const DURATION_MS = 400;
const FRAME_MS = 16;

type Row = readonly number[];

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The rows of the sample before any edit. */
function drawnRows(lesson: Lesson, state: State, engine: Engine): Row[] {
  try {
    const result = lesson.compute(state, engine);
    const { columns, features, target } = lesson.points?.(result)?.table ?? lesson.table(result);
    const names = features && target ? [...features, target] : Object.keys(columns);
    return columns[names[0]].map((_, i) => names.map((name) => columns[name][i]));
  } catch (error) {
    refusalCode(error);
    return [];
  }
}

function blendEdits(from: Edits, to: Edits, drawn: Row[], share: number): Edits {
  if ("sample" in from || "sample" in to) return to;
  const gliding = Object.keys({ ...from, ...to }).flatMap((key) => {
    const id = Number(key);
    const [start, end] = [from, to].map((edits) => (id in edits ? edits[id] : drawn[id]));
    if (!start || !end || start.length !== end.length) return [];
    return [[id, end.map((value, j) => (j < 2 ? blend(start[j], value, share) : value))]];
  });
  return { ...to, ...Object.fromEntries(gliding) };
}

/** The state at each share of the way, from 0 to 1. */
export function pathBetween(
  lesson: Lesson,
  from: State,
  to: State,
  engine: Engine,
): (share: number) => State {
  function pathOf(name: string): (share: number) => unknown {
    const { spec } = lesson.state[name];
    const [start, end] = [from[name], to[name]];
    if (JSON.stringify(start) === JSON.stringify(end)) return () => end;
    switch (spec.kind) {
      case "slider": {
        const [a, b] = [start as number, end as number];
        return (share) => (spec.log ? a * (b / a) ** share : blend(a, b, share));
      }
      case "vector":
        return (share) => (end as Row).map((value, i) => blend((start as Row)[i], value, share));
      case "edits": {
        const drawn = drawnRows(lesson, { ...to, [name]: {} }, engine);
        return (share) => blendEdits(start as Edits, end as Edits, drawn, share);
      }
      default:
        return () => end;
    }
  }
  const paths = Object.keys(to).map((name) => ({ name, at: pathOf(name) }));
  return (share) => Object.fromEntries(paths.map(({ name, at }) => [name, at(share)]));
}

export function allowsMotion(): boolean {
  return globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches === false;
}

/** Calls `draw` now and at each frame, with a share that eases out to 1. Returns how to stop. */
export function animate(draw: (share: number) => void): () => void {
  const start = performance.now() - FRAME_MS;
  let request = 0;
  function frame(): void {
    const elapsed = Math.min((performance.now() - start) / DURATION_MS, 1);
    if (elapsed < 1) request = requestAnimationFrame(frame);
    draw(elapsed < 1 ? Math.sin((elapsed * Math.PI) / 2) : 1);
  }
  frame();
  return () => cancelAnimationFrame(request);
}

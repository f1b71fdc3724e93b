// Plays a student: tries the free choices, sliders and handles for as long as that brings a goal nearer.
import type { State } from "../../kit/host.ts";
import type { Arrangement } from "../activity/arrangement.ts";
import type { Key } from "../activity/format.ts";
import { excessOver, targetOf } from "../activity/judge.ts";

const MOST_TRIES = 400;

interface Knob {
  name: string;
  /** The place in a vector; null for a slider. */
  entry: number | null;
  /** The next move, as a share of the value's size. It grows while it helps, or turns and shrinks. */
  stride: number;
}

function knobsOf({ subject, held }: Arrangement): Knob[] {
  const free = Object.entries(subject.lesson.state).filter(([name]) => !held.includes(name));
  return free.flatMap(([name, { spec }]): Knob[] => {
    if (spec.kind === "vector")
      return spec.ranges.map((_, entry) => ({ name, entry, stride: 0.5 }));
    return spec.kind === "slider" ? [{ name, entry: null, stride: 0.5 }] : [];
  });
}

function turned({ subject }: Arrangement, state: State, start: State, knob: Knob): State {
  const { name, entry, stride } = knob;
  const { spec, limit } = subject.lesson.state[name];
  const at = (from: State): number =>
    Number(entry === null ? from[name] : Object(from[name])[entry]);
  const isLog = spec.kind === "slider" && spec.log;
  const moved = isLog
    ? at(state) * Math.exp(stride)
    : at(state) + stride * (Math.abs(at(start)) || 1);
  const value = entry === null ? moved : (state[name] as number[]).with(entry, moved);
  return { ...state, [name]: limit?.(value) ?? value };
}

/** Returns the nearest state that it found, which need not reach the goal. It yields at each try. */
export function* solveGoal(
  key: Key,
  arrangement: Arrangement,
  seed: number | null,
): Generator<null, State> {
  const target = targetOf(key, arrangement, seed) ?? Number.NaN;
  const missOf = (state: State): number =>
    excessOver(
      arrangement.measure(state)?.[key.quantity ?? ""] ?? Number.NaN,
      target,
      key.relation,
    );
  const start = arrangement.start(seed);
  const knobs = knobsOf(arrangement);
  let best = start;
  for (const [name, { spec }] of Object.entries(arrangement.subject.lesson.state)) {
    if (spec.kind !== "choice" || arrangement.held.includes(name)) continue;
    for (const option of spec.options) {
      const next = { ...best, [name]: option };
      if (missOf(next) < missOf(best)) best = next;
      yield null;
    }
  }
  for (let tries = 0; tries < Math.min(MOST_TRIES, 60 * knobs.length); tries++) {
    const knob = knobs[tries % knobs.length];
    const next = turned(arrangement, best, start, knob);
    const [before, after] = [missOf(best), missOf(next)];
    if (after < before) best = next;
    // On level ground only a longer stride can find a slope.
    knob.stride *= after < before ? 2 : after === before ? -1.5 : -0.5;
    yield null;
  }
  return best;
}

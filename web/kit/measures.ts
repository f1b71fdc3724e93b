import { format } from "../marks/index.ts";

/** One quantity of a claim: its verdict, and its value as the page shows it. */
export interface Measure {
  passes: boolean;
  shown: string | null;
}

type Nested = number | null | readonly Nested[];

function flatten(value: Nested): number[] {
  return Array.isArray(value) ? value.flatMap(flatten) : [(value as number | null) ?? Number.NaN];
}

/** Within `tolerance` of `wanted`: absolutely, or relatively where that is under 0.001 but not 0. */
export function exactly(value: Nested, wanted: Nested, tolerance = 1e-6): Measure {
  const [got, want] = [flatten(value), flatten(wanted)];
  const isClose = (target: number, i: number): boolean => {
    const isTiny = Math.abs(target) < 1e-3 && Math.abs(target) > 1e-12;
    return Math.abs(got[i] - target) <= tolerance * (isTiny ? Math.abs(target) : 1);
  };
  const passes = got.length > 0 && got.length === want.length && want.every(isClose);
  return { passes, shown: format(value, want.every((target) => target === 0) ? 2 : 7) };
}

/** Whether `exactly` would pass, for a question's `derive`. */
export function near(value: Nested, wanted: Nested, tolerance?: number): boolean {
  return exactly(value, wanted, tolerance).passes;
}

function each(value: Nested, test: (entry: number) => boolean): Measure {
  const entries = flatten(value);
  return { passes: entries.length > 0 && entries.every(test), shown: format(value, 4) };
}

/** Both ends count as inside. A list must hold in every entry. */
export function between(value: Nested, low: number, high: number): Measure {
  return each(value, (entry) => entry >= low && entry <= high);
}

export function above(value: Nested, bound: number): Measure {
  return each(value, (entry) => entry > bound);
}

export function below(value: Nested, bound: number): Measure {
  return each(value, (entry) => entry < bound);
}

/** A fact with no number to show. */
export function holds(fact: boolean): Measure {
  return { passes: fact, shown: null };
}

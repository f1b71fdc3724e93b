import * as v from "valibot";
import type { Lesson, State } from "./lesson.ts";

const VERSION = "1";
const MOST_CHARACTERS = 256_000;

/** The fields that differ from their defaults. */
export function changedFields(lesson: Lesson, state: State): State {
  const differs = ([name, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(lesson.state[name].initial);
  return Object.fromEntries(Object.entries(state).filter(differs));
}

/** Null unless `given` holds only fields of the lesson, each with a valid value. */
export function validState(lesson: Lesson, given: unknown): State | null {
  const fields = Object.entries(lesson.state).map(([name, f]) => [name, v.exactOptional(f.schema)]);
  const parsed = v.safeParse(v.strictObject(Object.fromEntries(fields)), given);
  return parsed.success && !Array.isArray(given) ? (parsed.output as State) : null;
}

/** `v=1&name=<JSON>&...`, or nothing for the defaults. */
export function writeFragment(lesson: Lesson, state: State): string {
  const changed = Object.entries(changedFields(lesson, state));
  if (changed.length === 0) return "";
  const pairs = changed.map(([name, value]) => [name, JSON.stringify(value)]);
  return new URLSearchParams([["v", VERSION], ...pairs]).toString();
}

/** Null for a link that is damaged, too large or of an unknown version. */
export function readFragment(lesson: Lesson, fragment: string): State | null {
  if (fragment === "") return {};
  const pairs = [...new URLSearchParams(fragment)];
  const [version, ...fields] = pairs;
  if (version?.join("=") !== `v=${VERSION}` || pairs.join("").length > MOST_CHARACTERS) return null;
  try {
    const given = fields.map(([name, value]) => [name, JSON.parse(value)]);
    return validState(lesson, Object.fromEntries(given));
  } catch {
    return null;
  }
}

/** So that a change of language keeps it. */
export function keepFragment(fragment: string): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-keeps-state]")) {
    link.hash = fragment;
  }
}

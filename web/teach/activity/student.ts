import type { Activity, Student } from "./format.ts";

/** One spelling for an id, whatever its case, spaces, dashes or width of characters. */
export function plainId(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[\p{Z}\p{C}]/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .toUpperCase();
}

/** The same for "Li Ming", "ming li" and "Li, Ming". */
export function plainName(typed: string): string {
  const letters =
    typed
      .normalize("NFKD")
      .toLowerCase()
      .match(/[\p{L}\p{N}]/gu) ?? [];
  return letters.sort().join("");
}

/** 32 bits: FNV-1a, then MurmurHash3's final mix, so that neighbouring ids land far apart. */
export function fingerprint(value: unknown): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(value))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** Null where all share the instructor's sample. Hand-ins rely on this never changing. */
export function seedOf(activity: Activity, student?: Pick<Student, "id">): number | null {
  if (activity.purpose === "practice" || !student) return null;
  // Two bits are left spare, since lessons add to a seed to draw further samples.
  return fingerprint([activity.id, plainId(student.id)]) >>> 2;
}

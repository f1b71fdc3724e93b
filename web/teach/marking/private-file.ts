import * as v from "valibot";
import { fileName, fromJson } from "../activity/code.ts";
import { Activity, hasKey, withoutWork } from "../activity/format.ts";
import { Pile } from "./intake.ts";
import { Decisions } from "./marks.ts";

/** The assignment with its key. Saved from the marking page, it holds the marking too. */
const PrivateFile = v.object({
  ...Activity.entries,
  marking: v.optional(v.object({ pile: Pile, decisions: Decisions })),
});

export type KeptMarking = v.InferOutput<typeof PrivateFile>["marking"];

export function privateFile(assignment: Activity, marking?: KeptMarking): string {
  return JSON.stringify({ ...withoutWork(assignment), marking }, null, marking ? 0 : 2);
}

export function privateFileName({ title }: Activity): string {
  return fileName(["PRIVATE", title], "json");
}

/** Or why this text is not one. */
export function readPrivateFile(
  text: string,
): { assignment: Activity; marking: KeptMarking } | "notPrivate" | "practice" {
  const file = fromJson(PrivateFile, text);
  if (!file || file.work || !hasKey(file)) return "notPrivate";
  if (file.purpose === "practice") return "practice";
  return { assignment: withoutWork(file), marking: file.marking };
}

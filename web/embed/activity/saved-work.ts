import { recall, remember } from "../../kit/host.ts";
import type { Attempt } from "./format.ts";

/** A code ends with the checksum of its content, so its tail names it. */
function keyOf(code: string): string {
  return `work:${code.length}:${code.slice(-24)}`;
}

export function recallWork(code: string): Attempt[] {
  return JSON.parse(recall(keyOf(code)) ?? "[]");
}

export function rememberWork(code: string, work: Attempt[]): void {
  remember(keyOf(code), JSON.stringify(work));
}

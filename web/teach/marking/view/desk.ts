// All that is kept of the marking of one assignment.
import { asJson, SavedWork } from "../../../kit/host.ts";
import { noteFiled, supersedes } from "../../building/drafts.ts";
import { draftOf } from "../../building/use-draft.ts";
import { EMPTY_PILE, type GivenFile, joined, Pile, readHandIns } from "../intake.ts";
import { Decisions, NO_DECISIONS } from "../marks.ts";
import { readPrivateFile } from "../private-file.ts";

export interface Desk {
  pile: SavedWork<Pile>;
  /** Stored apart from the pile, so they are kept even if that is too large to be. */
  decisions: SavedWork<Decisions>;
}

const desks = new Map<string, Desk>();

export function deskOf(id: string): Desk {
  const desk = desks.get(id) ?? {
    pile: new SavedWork({ key: `hand-ins:${id}`, initial: EMPTY_PILE, spelling: asJson(Pile) }),
    decisions: new SavedWork({
      key: `decisions:${id}`,
      initial: NO_DECISIONS,
      spelling: asJson(Decisions),
    }),
  };
  desks.set(id, desk);
  return desk;
}

export interface Opened {
  id?: string;
  /** The name of a string that says what happened. */
  report?: string;
  /** Brings back a key or marks that the file replaced. */
  undo?: () => void;
  /** Takes the file's key after all, where a later one was kept. */
  insist?: () => void;
}

export function openPrivateFile(text: string): Opened {
  const file = readPrivateFile(text);
  if (typeof file === "string") return { report: file };
  const { assignment, marking } = file;
  const draft = draftOf(assignment.id);
  const { pile, decisions } = deskOf(assignment.id);
  const before = { key: draft.value, decisions: decisions.value };
  // Opening the same file again, for late hand-ins, must not take back a correction.
  const isOutdated = before.key !== null && supersedes(before.key, assignment);
  const insist = isOutdated ? () => draft.replace(assignment) : undefined;
  if (!isOutdated) draft.replace(assignment);
  noteFiled(assignment);
  // There is no earlier key for Undo to go back to.
  if (!before.key) draft.history.clear();
  if (marking) {
    pile.update((earlier) => joined(earlier, marking.pile));
    decisions.replace({
      marks: { ...decisions.value.marks, ...marking.decisions.marks },
      chosen: [...new Set([...decisions.value.chosen, ...marking.decisions.chosen])],
    });
  }
  const overruled = Object.entries(before.decisions.marks).some(
    ([slot, mark]) => JSON.stringify(mark) !== JSON.stringify(decisions.value.marks[slot]),
  );
  if (!overruled && isOutdated) return { id: assignment.id, report: "keyKept", insist };
  if (!overruled && (!before.key || before.key === draft.value)) return { id: assignment.id };
  function undo(): void {
    draft.replace(before.key);
    decisions.replace(before.decisions);
  }
  return { id: assignment.id, report: overruled ? "marksReplaced" : "keyReplaced", undo };
}

export async function addHandIns(id: string, files: GivenFile[]): Promise<void> {
  const assignment = draftOf(id).value;
  if (!assignment) return;
  const added = await readHandIns(files, assignment);
  deskOf(id).pile.update((earlier) => joined(earlier, added));
}

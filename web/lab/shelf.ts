// Each file has its own work under its own key, so opening another, in any tab, replaces nothing.
import * as v from "valibot";
import {
  asJson,
  assets,
  forgetAttachments,
  keepAttachment,
  loadAsset,
  recall,
  recallAttachment,
  remember,
  SavedWork,
  storedKeys,
} from "../kit/host.ts";
import type { Problem } from "./problem.ts";
import { FIRST_SAMPLE, SAMPLES, sampleWork } from "./samples.ts";
import { Work } from "./work.ts";

const PREFIX = "lab:";
const LATEST = "lab";
const MISSING: Problem = { code: "file-gone", message: "" };

/** One piece of work that a tab has open. */
export class Desk {
  readonly id: string;
  readonly saved: SavedWork<Work | null>;
  /** As it was opened. Undo goes back this far, and then to the desk before. */
  readonly first: Work | null;
  /** False once the browser has failed to keep the file. */
  private isFileKept = true;
  private file?: Uint8Array;

  /** The work stored under `id`, or `fresh` work to store there. */
  constructor(id: string, fresh?: { work: Work; bytes: Uint8Array }) {
    this.id = id;
    const initial = Object.hasOwn(SAMPLES, id) ? sampleWork(id) : null;
    this.saved = new SavedWork({ key: PREFIX + id, initial, spelling: asJson(v.nullable(Work)) });
    if (fresh) this.saved.set(fresh.work);
    this.first = this.saved.value;
    this.file = fresh?.bytes;
  }

  get isSample(): boolean {
    return Object.hasOwn(SAMPLES, this.id);
  }

  get isSaving(): boolean {
    return this.saved.isSaving && this.isFileKept && this.saved.value !== null;
  }

  async bytes(): Promise<Uint8Array> {
    if (this.isSample) {
      await loadAsset("samples.js");
      const texts = assets().modules.samples as Record<string, string>;
      return new TextEncoder().encode(texts[SAMPLES[this.id].file]);
    }
    this.file ??= await recallAttachment(this.id);
    if (!this.file) throw MISSING;
    return this.file;
  }

  async keepFile(): Promise<void> {
    if (this.file) this.isFileKept = await keepAttachment(this.id, this.file);
  }

  /** A new tab opens on it. */
  markLatest(): void {
    remember(LATEST, this.id);
  }

  /** Takes the work and its file out of the browser. Returns the way to put them back. */
  async remove(): Promise<() => Promise<void>> {
    const work = this.saved.value;
    await this.bytes().catch(() => {});
    this.saved.forget();
    await forgetAttachments((id) => id === this.id).catch(() => {});
    return () => {
      this.saved.set(work);
      return this.keepFile();
    };
  }
}

/** It begins with the time, so that ids sort by age. */
export function newId(): string {
  return `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

export function timeOf({ id }: Desk): Date {
  return new Date(Number.parseInt(id, 10));
}

/** The reader's own files, the newest first. */
export function storedDesks(): Desk[] {
  const ids = storedKeys(PREFIX).map((key) => key.slice(PREFIX.length));
  const desks = ids.toSorted().map((id) => new Desk(id));
  return desks.filter(({ first, isSample }) => first && !isSample).reverse();
}

/** The work that the address names, or else the latest, or else a sample. */
export function firstDesk(named: string | null): Desk {
  const ids = [named, recall(LATEST)].filter((id) => id !== null);
  return ids.map((id) => new Desk(id)).find(({ first }) => first) ?? new Desk(FIRST_SAMPLE);
}

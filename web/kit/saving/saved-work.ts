import * as v from "valibot";
import { History } from "./history.ts";
import { hasStorage, onOtherTab, recall, remember } from "./storage.ts";

/** How a value is spelt in storage. `parse` throws on text that is not such a value. */
export interface Spelling<T> {
  parse(text: string): T;
  print(value: T): string;
}

export const AS_TEXT: Spelling<string> = { parse: String, print: String };

export function asJson<T>(schema: v.GenericSchema<unknown, T>): Spelling<T> {
  return { parse: (text) => v.parse(schema, JSON.parse(text)), print: JSON.stringify };
}

export interface Keeping<T> {
  /** Null keeps the work in this page only, as for a preview. */
  key: string | null;
  /** The value before any work. It takes no room in storage. */
  initial: T;
  spelling: Spelling<T>;
  /** Each tab keeps its own value, and storage the latest. By default all tabs show one value. */
  perTab?: boolean;
}

/** Something a reader has made: stored at each change, shared between tabs, and undoable. */
export class SavedWork<T> {
  value: T;
  /** False while storage is blocked or full. */
  isSaving: boolean;
  readonly history = new History<T>();

  private readonly keeping: Keeping<T>;
  private readonly listeners = new Set<() => void>();
  private readonly initialText: string;
  /** What storage held when this tab last read or wrote it. */
  private seen: string | null;
  /** What the last `replace` discarded. */
  private replaced: T | undefined;
  private stopFollowing = (): void => {};

  constructor(keeping: Keeping<T>) {
    const { key, initial } = keeping;
    this.keeping = keeping;
    this.initialText = keeping.spelling.print(initial);
    this.isSaving = key === null || hasStorage();
    this.seen = key === null ? null : recall(key);
    this.value = this.parsed(this.seen) ?? initial;
    this.replaced = key === null ? undefined : this.parsed(recall(`replaced:${key}`));
    if (this.replaced !== undefined) this.history.record(this.replaced);
  }

  get hasReplaced(): boolean {
    return this.replaced !== undefined;
  }

  /** `change` is given the latest value of any tab, so edits to different parts are all kept. */
  update(change: (latest: T) => T, gesture?: unknown): void {
    this.follow();
    const next = change(this.value);
    const text = this.spelt(next);
    if (text === this.spelt(this.value)) return;
    this.history.record(this.value, gesture);
    this.store(next, text);
  }

  set(value: T, gesture?: unknown): void {
    this.update(() => value, gesture);
  }

  /** For a change that discards work, such as Start over: it can be undone after a reload too. */
  replace(value: T): void {
    this.follow();
    if (this.spelt(value) === this.spelt(this.value)) return;
    this.replaced = this.value;
    const discarded = this.spelt(this.value);
    const isKept = this.setAside(discarded);
    this.set(value);
    // Full storage may have room for it now.
    if (!isKept) this.setAside(discarded);
  }

  /** Brings back what the last `replace` discarded, whatever has been done since. */
  readonly restore = (): void => {
    if (this.replaced !== undefined) this.replace(this.replaced);
  };

  readonly undo = (): void => {
    this.follow();
    this.store(this.history.undo(this.value));
  };

  /** An undo whose step may be long, such as a spell of typing: what it removes outlasts a reload. */
  readonly undoAndSetAside = (): void => {
    this.follow();
    // In a run of undos, the newest version is the one to keep.
    if (!this.history.canRedo) this.setAside(this.spelt(this.value));
    this.undo();
  };

  readonly redo = (): void => {
    this.follow();
    this.store(this.history.redo(this.value));
  };

  /** Removes the work and its earlier version from storage for good. */
  forget(): void {
    this.set(this.keeping.initial);
    if (this.keeping.key !== null) remember(`replaced:${this.keeping.key}`, null);
  }

  subscribe(listener: () => void): () => void {
    if (this.listeners.size === 0) this.stopFollowing = onOtherTab(() => this.follow());
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.stopFollowing();
    };
  }

  /** Takes up what another tab has stored, as a step that can be undone. */
  private follow(): void {
    const { key, initial, perTab } = this.keeping;
    const stored = key === null || perTab ? this.seen : recall(key);
    if (stored === this.seen) return;
    this.seen = stored;
    this.history.record(this.value, "another tab");
    this.value = this.parsed(stored) ?? initial;
    this.announce();
  }

  private store(value: T, text = this.spelt(value)): void {
    const { key } = this.keeping;
    this.value = value;
    if (key !== null) {
      const stored = recall(key);
      if (stored !== this.seen) this.setAside(stored);
      this.isSaving = remember(key, text);
      this.seen = this.isSaving ? text : stored;
    }
    this.announce();
  }

  /** False if storage refused it. */
  private setAside(text: string | null): boolean {
    const { key } = this.keeping;
    return key === null || text === null || remember(`replaced:${key}`, text);
  }

  private spelt(value: T): string | null {
    const text = this.keeping.spelling.print(value);
    return text === this.initialText ? null : text;
  }

  private parsed(text: string | null): T | undefined {
    try {
      return text === null ? undefined : this.keeping.spelling.parse(text);
    } catch {
      return undefined;
    }
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}

const MOST_STEPS = 200;

/** Undo and redo for a value that is replaced, never changed in place. */
export class History<T> {
  private readonly past: T[] = [];
  private future: T[] = [];
  private gesture?: unknown;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Notes the value that a change replaces. Changes in a row under one `gesture` are one step. */
  record(before: T, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) this.past.push(before);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.gesture = gesture;
    this.future = [];
  }

  clear(): void {
    this.past.length = 0;
    this.future = [];
    this.endGesture();
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  /** The value to go back to, or `now` if there is none. */
  undo(now: T): T {
    return this.move(now, this.past, this.future);
  }

  redo(now: T): T {
    return this.move(now, this.future, this.past);
  }

  private move(now: T, from: T[], to: T[]): T {
    this.endGesture();
    if (from.length === 0) return now;
    to.push(now);
    return from.pop() as T;
  }
}

/** Says which changes make one step of undo. A figure shares its own with its guests. */
export class Gestures {
  /** The drag or run of keys that is under way. Without one, each change stands alone. */
  open?: object;
  /** Counts the scenes, undos and redos, which stop a playback. */
  interruptions = 0;
  private last = {};

  /** The gesture that a change made now belongs to. */
  claim(): object {
    this.last = this.open ?? {};
    return this.last;
  }

  /** What `change` does joins the last step, as each frame of a playback does. */
  extend(change: () => void): void {
    const { open } = this;
    this.open = this.last;
    change();
    this.open = open;
  }

  interrupt(): void {
    this.open = undefined;
    this.interruptions++;
  }
}

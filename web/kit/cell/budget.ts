/** How long guarded code may run. `guarded` makes the code call `tick` in each loop and function. */
export class Budget {
  /** Once spent it stays spent, so that catching the error does not keep a loop alive. */
  isSpent = false;
  /** The line of the loop that turned last. */
  line: number | undefined;

  private steps = 0;
  private deadline = 0;

  allowSteps(steps: number): void {
    this.steps = steps;
  }

  allowTime(milliseconds: number): void {
    this.deadline = Date.now() + milliseconds;
  }

  readonly tick = (line?: number): void => {
    if (!this.isSpent) this.line = line ?? this.line;
    this.isSpent ||= this.steps-- <= 0 || Date.now() > this.deadline;
    if (this.isSpent) throw new Error("Stopped.");
  };
}

/** Long work. Between fits it yields the share that is done, and there it can be cancelled. */
export type Steps<T> = Generator<number, T>;

/** The same work, with its progress as a share. Cancelling this cancels that. */
export function* mapped<P, T>(work: Generator<P, T>, shareOf: (progress: P) => number): Steps<T> {
  try {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      yield shareOf(step.value);
    }
  } finally {
    work.return(undefined as T);
  }
}

/** `steps` as part `part`, from 0, of `parts` equal ones. */
export function asPart<T>(steps: Steps<T>, part: number, parts: number): Steps<T> {
  return mapped(steps, (share) => (part + share) / parts);
}

export function finish<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

const MOST_REMEMBERED = 16;

/** The latest finished results, each under the JSON of all that it depends on. */
export class Memory<T> {
  private readonly known = new Map<string, T>();
  private readonly underWay = new Map<string, Steps<T>>();

  *recall(inputs: unknown, work: () => Steps<T>): Steps<T> {
    const key = JSON.stringify(inputs);
    const result = this.known.get(key) ?? (yield* this.share(key, work));
    this.known.delete(key);
    this.known.set(key, result);
    for (const old of [...this.known.keys()].slice(0, -MOST_REMEMBERED)) this.known.delete(old);
    return result;
  }

  /** All who wait for a result take its steps in turn. If one gives up, the others start afresh. */
  private *share(key: string, work: () => Steps<T>): Steps<T> {
    try {
      while (!this.known.has(key)) {
        const steps = this.underWay.get(key) ?? work();
        this.underWay.set(key, steps);
        const step = steps.next();
        if (step.done) return step.value;
        yield step.value;
      }
      return this.known.get(key) as T;
    } finally {
      this.underWay.get(key)?.return(undefined as T);
      this.underWay.delete(key);
    }
  }
}

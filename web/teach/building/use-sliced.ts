import { useEffect, useState } from "preact/hooks";
import { runInSlices } from "../../kit/host.ts";

interface Sliced<T> {
  /** All that the last finished run yielded. */
  items: T[];
  /** False while a run for the present `inputs` is still to finish. */
  isFresh: boolean;
}

/** Runs `work` between frames, and afresh when an input changes. No work is done while it is null. */
export function useSliced<T>(
  work: (() => Iterable<T>) | null,
  inputs: unknown[],
  delayMs = 0,
): Sliced<T> {
  const [done, setDone] = useState<{ items: T[]; inputs?: unknown[] }>({ items: [] });
  useEffect(() => {
    if (!work) return;
    function* gather(all: Iterable<T>): Generator<T[] | null> {
      const items: T[] = [];
      for (const item of all) {
        items.push(item);
        yield null;
      }
      yield items;
    }
    return runInSlices(gather(work()), (items) => items && setDone({ items, inputs }), delayMs);
  }, inputs);
  return { items: done.items, isFresh: inputs.every((input, i) => input === done.inputs?.[i]) };
}

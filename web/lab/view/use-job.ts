import { useEffect, useState } from "preact/hooks";
import { type Problem, problemOf } from "../problem.ts";
import type { Inputs, Method, Result } from "../worker/serve.ts";
import { useLab } from "./context.ts";

export interface Job<M extends Method> {
  /** The latest answer, with the inputs that it answers. They may be out of date. */
  value?: Result<M>;
  problem?: Problem;
  inputs?: Inputs<M>;
  isCurrent: boolean;
}

/** A run of changes, as in a drag, starts one job. */
const PAUSE_MS = 120;

/** Keeps the worker's answer to these inputs up to date, whenever `isReady`. */
export function useJob<M extends Method>(method: M, inputs: Inputs<M>, isReady = true): Job<M> {
  const { client, work, attempts } = useLab();
  const key = JSON.stringify([inputs, work.reading, attempts]);
  const [done, setDone] = useState<Omit<Job<M>, "isCurrent"> & { key: string }>();
  const isCurrent = done?.key === key;
  useEffect(() => {
    if (!isReady || isCurrent) return;
    const stop = new AbortController();
    async function run(): Promise<void> {
      const found = await client.call(method, inputs, stop.signal).then(
        (value) => ({ value }),
        (error) => ({ problem: problemOf(error) }),
      );
      if (!stop.signal.aborted) setDone({ ...found, inputs, key });
    }
    const timer = setTimeout(run, done ? PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key, isReady]);
  return { ...done, isCurrent };
}

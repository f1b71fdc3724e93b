import { useLayoutEffect, useRef, useState } from "preact/hooks";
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

/** A change starts its job at once. The rest of a run of them, as in a drag, start one more. */
const PAUSE_MS = 120;

/** How long the job for this key should wait. */
function usePause(key: string): () => number {
  const latest = useRef({ key, changedAt: -Infinity, dueAt: 0 });
  if (latest.current.key !== key) {
    const now = performance.now();
    const isInRun = now - latest.current.changedAt < PAUSE_MS;
    latest.current = { key, changedAt: now, dueAt: isInRun ? now + PAUSE_MS : 0 };
  }
  return () => latest.current.dueAt - performance.now();
}

/** Keeps the worker's answer to these inputs up to date, whenever `isReady`. */
export function useJob<M extends Method>(method: M, inputs: Inputs<M>, isReady = true): Job<M> {
  const { client, work, attempts } = useLab();
  const key = JSON.stringify([inputs, work.reading, attempts]);
  const [done, setDone] = useState<Omit<Job<M>, "isCurrent"> & { key: string; models: unknown }>();
  // What was cancelled is taken up again when a model changes.
  const models = work.plan.candidates;
  const isResumed = done?.problem?.code === "cancelled" && done.models !== models;
  const isCurrent = done?.key === key && !isResumed;
  const latest = useRef(models);
  latest.current = models;
  const pause = usePause(key);
  // Before the page is painted, so that the worker is busy meanwhile.
  useLayoutEffect(() => {
    if (!isReady || isCurrent) return;
    const stop = new AbortController();
    async function run(): Promise<void> {
      const found = await client.call(method, inputs, stop.signal).then(
        (value) => ({ value }),
        (error) => ({ problem: problemOf(error) }),
      );
      if (!stop.signal.aborted) setDone({ ...found, inputs, key, models: latest.current });
    }
    const wait = pause();
    const timer = wait > 0 ? setTimeout(run, wait) : void run();
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key, isReady, isCurrent]);
  return { ...done, isCurrent };
}

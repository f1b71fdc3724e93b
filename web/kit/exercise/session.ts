import { runInline, startWorker } from "../cell/launch.ts";
import { PORT } from "./program.ts";
import type { Job, Outcome, Problem } from "./runtime.ts";

/** A program at work. It takes one job at a time. */
export interface Session {
  ask(job: Job): Promise<Outcome>;
  stop(): void;
}

/** The guard stops loops far sooner. This is for what it cannot see, such as a regular expression. */
const PATIENCE_MS = 8000;

/** Runs a program in a worker, or on the page if the host forbids workers. */
export function startSession(program: string): Session {
  let waiting: { job: Job; settle(outcome: Outcome): void } | undefined;
  let ending: Problem | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let port: MessagePort | undefined;

  function answer(outcome: Outcome): void {
    clearTimeout(timer);
    waiting?.settle(outcome);
    waiting = undefined;
  }

  function end(problem: Problem): void {
    ending ??= problem;
    worker.stop();
    port?.close();
    answer({ problem, printed: [] });
  }

  function moveToPage(): void {
    if (ending) return;
    const { port1, port2 } = new MessageChannel();
    Object.assign(globalThis, { [PORT]: port2 });
    runInline(program);
    if (!port2.onmessage) {
      end({ text: "", cause: "forbidden" });
      return;
    }
    port = port1;
    port.onmessage = ({ data }) => answer(data);
    if (waiting) port.postMessage(waiting.job);
  }

  const worker = startWorker<Outcome>(program, {
    // The reader's code can post messages too.
    onMessage: (outcome) => Array.isArray(outcome?.printed) && answer(outcome),
    onError: ({ message }) => end({ text: message }),
    onForbidden: moveToPage,
  });

  return {
    ask: (job) =>
      new Promise((settle) => {
        if (ending) return settle({ problem: ending, printed: [] });
        waiting = { job, settle };
        timer = setTimeout(() => end({ text: "", cause: "endless" }), PATIENCE_MS);
        if (port) port.postMessage(job);
        else worker.send(job);
      }),
    stop: () => end({ text: "" }),
  };
}

// The whole bundle of this file becomes one function, from whose text a worker is made.
import type { Assets } from "../../kit/assets.ts";
import { CANCELLED, type Problem, problemOf } from "../problem.ts";
import { Session } from "./session.ts";
import type { Steps } from "./steps.ts";

export type Method = keyof Session;
export type Inputs<M extends Method> = Parameters<Session[M]>;
export type Result<M extends Method> =
  ReturnType<Session[M]> extends Steps<infer T> ? T : Awaited<ReturnType<Session[M]>>;

/** An id alone asks that call to stop. */
export interface Request {
  id: number;
  method?: Method;
  inputs?: unknown[];
}

export type Reply = { id: number } & (
  | { result: unknown }
  | { problem: Problem }
  | { progress: number }
);

/** Long work stops this often to let other requests in. */
const SLICE_MS = 20;
/** Each report redraws the page. */
const REPORT_MS = 200;

function isSteps(value: unknown): value is Steps<unknown> {
  return typeof (value as Steps<unknown>)?.next === "function";
}

export function serve(
  api: Assets["api"],
  reply: (message: Reply) => void,
): { handle(request: Request): Promise<void>; close(): void } {
  const wanted = new Set<number>();
  let ready = api()
    .createEngine()
    .then((engine) => new Session(engine));

  async function advance(id: number, steps: Steps<unknown>): Promise<unknown> {
    let pausedAt = performance.now();
    let reportedAt = pausedAt;
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() - pausedAt < SLICE_MS) continue;
      if (performance.now() - reportedAt > REPORT_MS) {
        reportedAt = performance.now();
        reply({ id, progress: step.value });
      }
      await new Promise((resume) => setTimeout(resume));
      if (!wanted.has(id)) {
        steps.return(undefined);
        throw CANCELLED;
      }
      pausedAt = performance.now();
    }
  }

  async function handle({ id, method, inputs = [] }: Request): Promise<void> {
    if (!method) return void wanted.delete(id);
    wanted.add(id);
    const earlier = ready;
    const started = earlier.then((session) => Reflect.apply(session[method], session, inputs));
    // Later requests are about the table that this one reads.
    if (method === "open") ready = Promise.allSettled([started]).then(() => earlier);
    try {
      const result = await started;
      reply({ id, result: isSteps(result) ? await advance(id, result) : result });
    } catch (error) {
      reply({ id, problem: problemOf(error) });
    }
    wanted.delete(id);
  }

  return { handle, close: () => wanted.clear() };
}

// The whole bundle of this file becomes one function, from whose text a worker is made.
import type { Assets } from "../../kit/assets.ts";
import { problemOf } from "../work.ts";
import { Session } from "./session.ts";

export interface Request {
  method: keyof Session;
  inputs: unknown[];
}

export type Reply =
  { result: unknown } | { problem: ReturnType<typeof problemOf> } | { progress: true };

/** Returns the handler of requests. They come one at a time. */
export function serve(
  api: Assets["api"],
  reply: (message: Reply) => void,
  pause: () => Promise<void>,
): (request: Request) => Promise<void> {
  const report = (): Promise<void> => {
    reply({ progress: true });
    return pause();
  };
  const session = api()
    .createEngine()
    .then((engine) => new Session(engine, report));
  return async ({ method, inputs }) => {
    try {
      const ready = await session;
      reply({ result: await Reflect.apply(ready[method], ready, inputs) });
    } catch (error) {
      reply({ problem: problemOf(error) });
    }
  };
}

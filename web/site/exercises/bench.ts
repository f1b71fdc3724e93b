// Runs exercises in Node, for the notebooks and the tests, from the same script as a worker would.
import { once } from "node:events";
import { constants, createContext, runInContext } from "node:vm";
import { transformSync } from "esbuild";
import type { Engine } from "../../api/index.ts";
import type { Bench } from "../../kit/exercise/checking.ts";
import type { Catalogue } from "../../kit/exercise/library.ts";
import { PORT } from "../../kit/exercise/program.ts";
import type { Session } from "../../kit/exercise/session.ts";
import { bundle } from "../scripts.ts";
import { EXERCISES, type ExerciseSource, TOOLS_SOURCE } from "./sources.ts";

export const CATALOGUE: Catalogue = {
  entries: EXERCISES.map(({ id, exercise, solution }) => ({ id, name: exercise.name, solution })),
  runtime: await bundle("web/kit/exercise/runtime.ts", { globalName: "made" }),
  tools: transformSync(TOOLS_SOURCE, { loader: "ts" }).code,
};

function startInNode(program: string): Session {
  const { port1, port2 } = new MessageChannel();
  const global = createContext(constants.DONT_CONTEXTIFY);
  Object.assign(global, { self: global, [PORT]: port2 });
  runInContext(program, global);
  return {
    async ask(job) {
      port1.postMessage(job);
      const [outcome] = await once(port1, "message");
      return outcome;
    },
    stop: () => port1.close(),
  };
}

export function benchFor({ id, exercise }: ExerciseSource, engine: Engine): Bench {
  return { id, exercise, engine, catalogue: CATALOGUE, start: startInNode, ownVersion: () => null };
}

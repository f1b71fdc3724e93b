import type { Engine } from "../api/index.ts";
import { defaults, type Lesson, type Scene, type State } from "./lesson.ts";

function requireScene({ scenes = {} }: Lesson, name: string): Scene {
  if (!Object.hasOwn(scenes, name)) throw new Error(`There is no scene "${name}".`);
  return scenes[name];
}

/** The whole state of a scene. It starts from the defaults, whatever the reader has done. */
export function stateOfScene(lesson: Lesson, scene: Scene | undefined, engine: Engine): State {
  function apply(state: State, part: Scene | undefined): State {
    if (typeof part === "string") return apply(state, requireScene(lesson, part));
    if (Array.isArray(part)) return part.reduce(apply, state);
    if (typeof part !== "function") return { ...state, ...part };
    return { ...state, ...part(lesson.compute(state, engine), engine) };
  }
  return apply(defaults(lesson), scene);
}

/** A question's figure once it is answered. */
export function sceneAfter({ setup = {}, change }: Lesson["questions"][number]): Scene {
  return [setup, change];
}

/** Every scene of a page: the named ones, then those of its checks and questions. */
export function allScenes({ scenes = {}, checks, questions }: Lesson): Scene[] {
  return [
    ...Object.keys(scenes),
    ...checks.map(({ setup = {} }) => setup),
    ...questions.flatMap((question) => [question.setup ?? {}, sceneAfter(question)]),
  ];
}

// What a lesson may use.
export type * from "../api/index.ts";
export { useT } from "./context.ts";
export type { Draws } from "./exercise/draws.ts";
export { defineExercise, type Shown } from "./exercise/exercise.ts";
export type { Matrix, Vector } from "./exercise/tools.ts";
export { Yours } from "./exercise/yours.tsx";
export {
  atStep,
  choice,
  edits,
  guestState,
  list,
  seed,
  slider,
  steps,
  toggle,
  vector,
} from "./fields.ts";
export { Given, Harmless, Solution } from "./figure/concealment.tsx";
export { DataPoints } from "./figure/data-points.tsx";
export { Guest } from "./figure/guest.tsx";
export { Ledger } from "./figure/ledger.tsx";
export { Notes } from "./figure/notes.tsx";
export { Action, Controls, Readouts } from "./figure/parts.tsx";
export { around, type Plane } from "./fitted-axes.ts";
export {
  type Check,
  defineLesson,
  type Lesson,
  type Scene,
  type Translate,
  type View,
} from "./lesson.ts";
export { above, below, between, exactly, holds, near } from "./measures.ts";
export { memo } from "./memo.ts";
export { type Edits, type PointSet, pointSet, pointSetOf } from "./point-set.ts";
export { given, harmless } from "./quantities.ts";
export { Refusal } from "./refusal.ts";
export { Text } from "./text.tsx";

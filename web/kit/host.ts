// What a page, an embedded element or a tool needs to put lessons on screen.
export { assets, loadAsset, siteAddress } from "./assets.ts";
export { Cell } from "./cell/cell.tsx";
export { ExperimentContext, useChangesOf, useExperiment, useLiveExperiment } from "./context.ts";
export { download } from "./download.ts";
export { wakeExercises } from "./exercise/wake.ts";
export { showDrawing } from "./exercise/yours.tsx";
export { Experiment, translator } from "./experiment.ts";
export { Figure } from "./figure/figure.tsx";
export { defaults, type State } from "./lesson.ts";
export { changedFields, keepFragment, readFragment, validState, writeFragment } from "./link.ts";
export { type Awaited, lessonFiles, openLesson, sharedEngine, useAwaited } from "./loading.ts";
export { OwnPoints } from "./own-points/own-points.tsx";
export { ownEdits } from "./point-set.ts";
export { Copyable } from "./present/copyable.tsx";
export { PresentedFigure } from "./present/presented-figure.tsx";
export { Projector } from "./present/projector.tsx";
export { addressOf, SavePicture } from "./present/share.tsx";
export { singleFile } from "./present/single-file.ts";
export { iframeSnippet, isLocal, markup, scriptSnippet } from "./present/snippets.ts";
export { type Concealment, isWithheld } from "./quantities.ts";
export {
  type LabelledQuantity,
  labelledQuantities,
  type Readings,
  readingsAt,
} from "./readings.ts";
export { forgetAttachments, keepAttachment, recallAttachment } from "./saving/attachments.ts";
export { History } from "./saving/history.ts";
export { NotSaving } from "./saving/not-saving.tsx";
export { AS_TEXT, asJson, type Keeping, SavedWork } from "./saving/saved-work.ts";
export { onOtherTab, recall, remember, storedKeys } from "./saving/storage.ts";
export { useSavedWork } from "./saving/use-saved-work.ts";
export { Checks } from "./sections/checks.tsx";
export { DataExport } from "./sections/data-export.tsx";
export { Questions } from "./sections/questions.tsx";
export { Tasks } from "./sections/tasks.tsx";
export { Select } from "./select.tsx";
export { runInSlices } from "./slices.ts";
export { refresher } from "./text.tsx";
export { toolStrings, useToolStrings } from "./tool-strings.ts";
export { parseAnswer } from "./typed-number.ts";

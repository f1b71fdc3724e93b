// What a page or an embedded element needs to put a lesson on screen.
export { assets, loadAsset } from "./assets.ts";
export { Cell } from "./cell/cell.tsx";
export { ExperimentContext, useExperiment, useLiveExperiment } from "./context.ts";
export { download } from "./download.ts";
export { Experiment, translator } from "./experiment.ts";
export { Figure } from "./figure/figure.tsx";
export { changedFields, readFragment, validState, writeFragment } from "./link.ts";
export { Checks } from "./sections/checks.tsx";
export { DataExport } from "./sections/data-export.tsx";
export { type Answer, Questions } from "./sections/questions.tsx";
export { Tasks } from "./sections/tasks.tsx";
export { refresh } from "./text.tsx";

// One course's exercises as a Jupyter notebook, in nbformat 4.5.
import { readFileSync } from "node:fs";
import { dedented, indented, isScalar } from "../../kit/exercise/code.ts";
import type { Exercise, Shape } from "../../kit/exercise/exercise.ts";
import { partsNamedIn } from "../../kit/exercise/library.ts";
import { TOLERANCE } from "../../kit/exercise/marking.ts";
import { slipText } from "../../kit/exercise/report.tsx";
import { translator } from "../../kit/host.ts";
import type { Edition } from "../layout.tsx";
import type { Language } from "../texts.ts";
import type { ExerciseSet } from "./list-page.tsx";
import type { NotebookData } from "./notebook-data.ts";
import {
  addressOfExercise,
  EXERCISE_STRINGS,
  EXERCISES,
  type ExerciseSource,
  markdownOf,
} from "./sources.ts";

const SETUP = readFileSync("web/site/exercises/setup.py", "utf8");
const SAID = ["passed", "failedOn", "returned", "expected", "altered", "likely"].concat(
  ["nothing", "shape", "inPlace"].map((slip) => `slip.${slip}`),
);

export function pythonName(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

function pythonType(shape: Shape): string {
  return { number: "float", integer: "int" }[shape] ?? "np.ndarray";
}

export function pythonFunction({ name, takes, gives }: Exercise, body: string): string {
  const parameters = Object.entries(takes).map(([key, shape]) => `${key}: ${pythonType(shape)}`);
  const spelt = (shape: Shape): string =>
    isScalar(shape) ? pythonType(shape) : `(${shape}${shape.includes(",") ? "" : ","})`;
  const shapes = Object.entries(takes).map(([key, shape]) => `${key}: ${spelt(shape)}`);
  const inside = `"""${shapes.join(", ")} -> ${spelt(gives)}"""\n${dedented(body)}`;
  const head = `def ${pythonName(name)}(${parameters.join(", ")}) -> ${pythonType(gives)}:`;
  return `${head}\n${indented(inside, "    ")}`;
}

function markdownCell(id: string, source: string) {
  return { cell_type: "markdown", id, metadata: {}, source };
}

function codeCell(id: string, source: string, metadata = {}) {
  return { cell_type: "code", id, metadata, execution_count: null, outputs: [], source };
}

/** With the functions under their Python names. */
function prose(text: string): string {
  const names = EXERCISES.map(({ exercise }) => exercise.name);
  return markdownOf(text).replace(/`(\w+)`/g, (code, name) =>
    names.includes(name) ? `\`${pythonName(name)}\`` : code,
  );
}

function fold(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

function cellsOf(source: ExerciseSource, number: number, { language, titleOf }: Edition) {
  const { id, slug, exercise } = source;
  const { title, task, hints } = exercise.text[language];
  const t = translator(EXERCISE_STRINGS[language]);
  const name = pythonName(exercise.name);
  const link = `${t("notebook.page")} [${titleOf(slug)}](../${language}/${addressOfExercise(source)})`;
  const solution = `\`\`\`python\n${pythonFunction(exercise, exercise.python.solution)}\n\`\`\``;
  const folds = hints.map((hint, i) => fold(t("hint", { n: i + 1 }), prose(hint)));
  return [
    markdownCell(`${id}-task`, `## ${number}. ${title}\n\n${prose(task)}\n\n${link}`),
    codeCell(`${id}-stub`, pythonFunction(exercise, "raise NotImplementedError")),
    codeCell(`${id}-check`, `check(${name})`),
    codeCell(`${id}-plot`, `page = page_of(${name})\n${dedented(exercise.python.plot)}`),
    markdownCell(`${id}-help`, [...folds, fold(t("solution"), solution)].join("\n\n")),
  ];
}

function checkData(exercise: Exercise, { cases, slips, page }: NotebookData, language: Language) {
  const text = exercise.text[language];
  const said = (slip: string): string =>
    slipText(slip, text, translator(EXERCISE_STRINGS[language]));
  const names = Object.keys(exercise.takes);
  const named = (args: unknown[]): object =>
    Object.fromEntries(names.map((name, i) => [name, args[i]]));
  return {
    floats: names.filter((name) => exercise.takes[name] === "number"),
    cases: cases.map((one) => ({ ...one, args: named(one.args) })),
    slips: Object.entries(slips).map(([slip, answers]) => ({ message: said(slip), answers })),
    notFinite: said("overflow" in slips ? "overflow" : "notFinite"),
    edge: text.edge,
    page,
  };
}

/** The worked solutions from earlier courses that this one's call. */
function borrowed(sources: ExerciseSource[]): string[] {
  const parts = EXERCISES.slice(0, EXERCISES.indexOf(sources[0])).map(({ exercise }) => ({
    name: pythonName(exercise.name),
    code: pythonFunction(exercise, exercise.python.solution),
  }));
  const own = sources.flatMap(({ exercise }) => Object.values(exercise.python)).join("\n");
  return partsNamedIn(own, parts).map(({ code }) => code);
}

export function notebookOf(
  { course, sources }: ExerciseSet,
  edition: Edition,
  numbers: Map<ExerciseSource, NotebookData>,
): string {
  const { language } = edition;
  const strings = EXERCISE_STRINGS[language];
  const exercises = sources.map((source) => [
    pythonName(source.exercise.name),
    checkData(source.exercise, numbers.get(source) as NotebookData, language),
  ]);
  const data = {
    strings: Object.fromEntries(SAID.map((key) => [key, strings[key]])),
    tolerance: { rtol: TOLERANCE.relative, atol: TOLERANCE.absolute },
    exercises: Object.fromEntries(exercises),
  };
  const heading = `# ${edition.t(`course.${course}`)} · ${strings.heading}`;
  const setup = SETUP.replace("__DATA__", () => JSON.stringify(data)).trimEnd();
  const given = borrowed(sources).join("\n\n\n");
  const cells = [
    markdownCell("about", [heading, strings["notebook.about"], strings.conventions].join("\n\n")),
    codeCell("setup", setup, { jupyter: { source_hidden: true } }),
    ...(given ? [codeCell("given", `# ${strings["notebook.given"]}\n${given}`)] : []),
    ...sources.flatMap((source, i) => cellsOf(source, i + 1, edition)),
  ];
  const metadata = {
    kernelspec: { name: "python3", display_name: "Python 3", language: "python" },
    language_info: { name: "python" },
  };
  return JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 }, null, 1);
}

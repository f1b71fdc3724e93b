import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { lessonFiles, toolStrings } from "../kit/host.ts";
import type { Translate } from "../kit/index.ts";
import type { Activity } from "../teach/activity/format.ts";
import { loadArranger } from "../teach/activity/subjects.ts";
import { feedbackPages } from "../teach/marking/feedback.tsx";
import { fillSheet, likelyColumn, remarksInWords } from "../teach/marking/fill-sheet.ts";
import { gradebook } from "../teach/marking/gradebook.ts";
import { EMPTY_PILE, type GivenFile, joined, readHandIns } from "../teach/marking/intake.ts";
import { markClass, NO_DECISIONS, type Result } from "../teach/marking/marks.ts";
import { readPrivateFile } from "../teach/marking/private-file.ts";
import { readSheet } from "../teach/marking/sheet.ts";
import { loadRenderer } from "../teach/prose/prose.tsx";
import { runScripts } from "./site-scripts.ts";

interface Options {
  out?: string;
  fill?: string;
  column?: string;
  feedback?: string;
  lang: string;
}

function read(path: string): Buffer {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new Error(found ? `${path} is not a file` : `there is no ${path}`);
  return readFileSync(path);
}

function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const inside = readdirSync(path, { recursive: true, encoding: "utf8" }).sort();
  const isFile = (file: string) => statSync(file, { throwIfNoEntry: false })?.isFile();
  return inside.map((name) => join(path, name)).filter(isFile);
}

/** An earlier run's output may be among the hand-ins, but no other file that was given may be lost. */
function givenFiles(paths: string[], key: string, { out, fill }: Options): GivenFile[] {
  const isOut = (path: string): boolean => out !== undefined && resolve(path) === resolve(out);
  const files = paths.flatMap(filesAt);
  const lost = [key, ...files].find((path) => isOut(path) && !/\.csv$/i.test(path));
  if (lost) throw new Error(`--out would overwrite ${lost}`);
  const others = [key, out, fill].flatMap((path) => (path ? resolve(path) : []));
  return files
    .filter((path) => !others.includes(resolve(path)))
    .map((path) => ({ name: path.replaceAll(sep, "/"), bytes: read(path) }));
}

/** Names come from students, and a terminal obeys the control characters in what it prints. */
function tell(line: string): void {
  console.error(line.replace(/\p{Cc}/gu, " "));
}

function filled(
  path: string,
  title: string | undefined,
  assignment: Activity,
  results: Result[],
  t: Translate,
): string {
  const sheet = readSheet(read(path));
  if (typeof sheet === "string") throw new Error(`${path}: ${t(sheet)}`);
  const column = likelyColumn(sheet, title ?? assignment.title);
  if (title && !column) {
    const titles = sheet.columns.map((one) => `"${one.title}"`).join(", ");
    throw new Error(`${path} has no one column "${title}"; it has ${titles}`);
  }
  const { text, count, remarks } = fillSheet(sheet, column, assignment, results);
  tell(`${column?.title ?? t("newColumn")}: ${t("filled", { n: count, of: sheet.people.length })}`);
  for (const line of remarksInWords(remarks, t)) tell(line);
  return text;
}

/** A file that cannot be marked is reported, and stops nothing. */
export async function mark(
  site: string,
  key: string,
  paths: string[],
  options: Options,
): Promise<void> {
  const { out, fill, column, feedback, lang: language } = options;
  if (column && !fill) throw new Error("--column needs --fill");
  runScripts(site, ["kit.js", "engine.js", `text/${language}/mark.js`]);
  const t = toolStrings("mark", language);
  const file = readPrivateFile(new TextDecoder().decode(read(key)));
  if (typeof file === "string") throw new Error(`${key}: ${t(file)}`);
  const { assignment, marking } = file;

  const added = await readHandIns(givenFiles(paths, key, options), assignment);
  const { handIns } = joined(marking?.pile ?? EMPTY_PILE, added);
  for (const { source, reason, title = "" } of added.problems) {
    tell(t(`problem.${reason}`, { source, title }));
  }
  if (handIns.length === 0) throw new Error("none of these is a hand-in for this assignment");

  const lessons = assignment.steps.flatMap(({ lesson }) => lessonFiles(lesson, language));
  runScripts(site, lessons);
  const arrange = await loadArranger(assignment.steps, language);
  const decisions = marking?.decisions ?? NO_DECISIONS;
  const results = [...markClass({ assignment, handIns, decisions, arrange })];
  for (const { id, name, flags } of results) {
    for (const flag of flags) tell(`${name} (${id}): ${t(`flag.${flag}`)}`);
  }

  const grades = fill
    ? filled(fill, column, assignment, results, t)
    : gradebook(assignment, results, t);
  if (out) writeFileSync(out, grades);
  else process.stdout.write(grades);
  if (feedback) {
    runScripts(site, ["prose.js"]);
    mkdirSync(feedback, { recursive: true });
    const context = { assignment, arrange, render: await loadRenderer(), language, t };
    for (const [name, html] of feedbackPages(results, context)) {
      writeFileSync(join(feedback, name), html);
    }
  }
  const waiting = results.filter(({ waiting, total }) => waiting > 0 || total === null).length;
  tell(t("classSize", { n: results.length, waiting }));
}

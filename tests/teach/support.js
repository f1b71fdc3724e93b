// An assignment and its students. Right answers come from the normal equations, worked out here.
import { translator } from "../../web/kit/host.ts";
import { builtEngine, readSource } from "../../web/site/sources.ts";
import { readStrings } from "../../web/site/texts.ts";
import { arranger } from "../../web/teach/activity/arrangement.ts";
import { BLANK_KEY, studentsCopy } from "../../web/teach/activity/format.ts";
import { seedOf } from "../../web/teach/activity/student.ts";
import { review } from "../../web/teach/building/review.ts";
import { readHandIns } from "../../web/teach/marking/intake.ts";
import { markClass, NO_DECISIONS } from "../../web/teach/marking/marks.ts";

export const engine = await builtEngine();

export function wordsIn(language) {
  const tools = ["kit", "embed", "player", "teach", "mark"];
  return translator(Object.assign({}, ...tools.map((name) => readStrings(name)[language])));
}
export const t = wordsIn("en");

export async function arrangerFor({ steps }, language = "en") {
  const sources = await Promise.all(steps.map(({ lesson }) => readSource(lesson)));
  return arranger((slug) => {
    const { lesson, texts } = sources.find((source) => source.slug === slug);
    return { lesson, text: texts[language], engine };
  });
}

export function step(id, kind, points, key = {}, more = {}) {
  return {
    ...{ id, lesson: "supervised-learning", state: { ownLine: true }, conceal: "optimum" },
    ...{ hidden: [], locked: [], freed: [], prompt: `Question ${id}` },
    question: { kind, points, options: [] },
    key: { ...BLANK_KEY, ...key },
    ...more,
  };
}

export function assignmentOf(...steps) {
  return { version: 2, id: "week1", purpose: "marks", title: "Week 1", steps };
}

const options = ["Rises", "Falls", "Stays"].map((text, i) => ({ id: `o${i}`, text }));
const percent = (tolerance) => ({ tolerance, isPercent: true });
export const BEST_LINE = { quantity: "lineLoss", relation: "atMost", target: "leastLoss" };

/** Worth 1, 2, 4 and 8, so that a total tells which were right. */
export const ASSIGNMENT = assignmentOf(
  step("line", "goal", 1, { ...BEST_LINE, ...percent(0.0137), explanation: "The *bowl*." }),
  step("slope", "number", 2, { target: "bestSlope", ...percent(0.0219) }),
  step("pick", "choice", 4, { option: "o1" }, { question: { kind: "choice", points: 4, options } }),
  step("why", "text", 8),
);

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

export function bestLine(id, assignment = ASSIGNMENT) {
  const { area, price } = engine.sample("house", { seed: seedOf(assignment, { id }) }).columns;
  const [x, y] = [mean(area), mean(price)];
  const slope =
    mean(area.map((a, i) => (a - x) * (price[i] - y))) / mean(area.map((a) => (a - x) ** 2));
  return [y - slope * x, slope];
}

export const attempt = (answer, state = null) => ({ state, answer, revealed: false });

/** Right for the sample of `id`, with the free text left blank. */
export function rightWork(id) {
  const line = bestLine(id);
  return { line: attempt("", { line }), slope: attempt(String(line[1])), pick: attempt("o1") };
}

export function handIn(id, work, more = {}, assignment = ASSIGNMENT) {
  const student = { name: `Student ${id}`, id };
  return { ...studentsCopy(assignment), student, time: "2026-03-01T10:00:00.000Z", work, ...more };
}

export function fileOf(name, content) {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  return { name, bytes: new TextEncoder().encode(text) };
}

/** `given` are files, or hand-ins that each get a file. */
export async function marked(given, assignment = ASSIGNMENT, decisions = NO_DECISIONS) {
  const files = given.map((one, i) => (one.bytes ? one : fileOf(`${i}.json`, one)));
  const { handIns, problems } = await readHandIns(files, assignment);
  const arrange = await arrangerFor(assignment);
  const results = [...markClass({ assignment, handIns, decisions, arrange })];
  return { results, problems, arrange, totals: results.map(({ total }) => total) };
}

export async function warnings(activity, one = activity.steps[0]) {
  const found = [...review(activity, one, await arrangerFor(activity))];
  return found.filter(Boolean).map(({ code }) => code);
}

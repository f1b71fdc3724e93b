// Each exercise, run from the script that a worker gets.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { casesOf } from "../../web/kit/exercise/cases.ts";
import { check, sessionFor } from "../../web/kit/exercise/checking.ts";
import { slipCode, stubOf, withBody } from "../../web/kit/exercise/code.ts";
import { sketch } from "../../web/kit/exercise/live.tsx";
import { slipText } from "../../web/kit/exercise/report.tsx";
import { ExperimentContext, Figure, showDrawing, translator } from "../../web/kit/host.ts";
import { benchFor } from "../../web/site/exercises/bench.ts";
import { engineRows } from "../../web/site/exercises/notebook-data.ts";
import { EXERCISE_STRINGS, EXERCISES } from "../../web/site/exercises/sources.ts";
import { builtEngine, experimentOf, readSource } from "../../web/site/sources.ts";
import { shareOf } from "../share.js";
import { extremes } from "./states.js";

const engine = await builtEngine();
const chosen = process.env.LESSONS?.split(" ");

test("there are at least 24 exercises, with ids and function names of their own", () => {
  assert.ok(EXERCISES.length >= 24);
  assert.equal(new Set(EXERCISES.map(({ id }) => id)).size, EXERCISES.length);
  assert.equal(new Set(EXERCISES.map(({ exercise }) => exercise.name)).size, EXERCISES.length);
});

async function withSession(bench, code, use) {
  const session = sessionFor(bench, code);
  try {
    return await use(session);
  } finally {
    session.stop();
  }
}

/** The figure as it is drawn with this code in it. */
async function figureWith(bench, code, experiment) {
  const { state, result } = experiment;
  const made = await withSession(bench, code, (session) =>
    sketch(bench, session, { state, result }),
  );
  showDrawing(experiment, { exercise: bench.id, marks: made.marks });
  return { ...made, html: render(h(ExperimentContext.Provider, { value: experiment }, h(Figure))) };
}

for (const source of EXERCISES.filter(({ slug }) => chosen?.includes(slug) ?? true)) {
  const { id, slug, exercise, solution } = source;
  const bench = benchFor(source, engine);
  const lessonSource = await readSource(slug);
  const slips = Object.keys(exercise.slips);

  describe(id, () => {
    test("the stub fails, on the smallest input", async () => {
      const { isPass, slip, shown } = await check(bench, stubOf(exercise));
      assert.deepEqual([isPass, slip], [false, "nothing"]);
      const sizes = casesOf(exercise, engine).map(({ args }) => args.flat(2).length);
      assert.equal(shown.args.flat(2).length, Math.min(...sizes));
    });

    test("the solution passes, and so does one written another way", async () => {
      for (const code of [solution, withBody(exercise, exercise.alternative)]) {
        const verdict = await check(bench, code);
        assert.ok(verdict.isPass, `${code}\n${JSON.stringify(verdict)}`);
      }
      assert.ok(casesOf(exercise, engine).some(({ isEdge }) => isEdge));
    });

    for (const slip of slips) {
      test(`the slip "${slip}" is caught and named`, async () => {
        const verdict = await check(bench, slipCode(exercise, slip));
        assert.deepEqual([verdict.isPass, verdict.slip], [false, slip], JSON.stringify(verdict));
        const [english, chinese] = ["en", "zh"].map((language) =>
          slipText(slip, exercise.text[language], translator(EXERCISE_STRINGS[language])),
        );
        assert.match(english, /\w/);
        assert.match(chinese, /\p{sc=Han}/u);
      });
    }

    test("both languages have the same parts", () => {
      const [en, zh] = [exercise.text.en, exercise.text.zh];
      assert.equal(zh.hints.length, en.hints.length);
      assert.deepEqual(Object.keys(zh.slips ?? {}), Object.keys(en.slips ?? {}));
      assert.ok(en.hints.length > 0 && slips.length > 0);
      for (const part of [zh.title, zh.task, zh.edge, zh.figure]) assert.match(part, /\p{sc=Han}/u);
    });

    test("in the figure, the solution gives what the engine gives", async () => {
      const { state, result } = experimentOf(lessonSource, "en", engine);
      const given = exercise.figure.given({ state, result }, engine);
      const { value } = await withSession(bench, solution, (session) => session.ask({ given }));
      const [own, wanted] = [value.flat(), engineRows(exercise, given, engine).flat()];
      const size = Math.max(...wanted.map(Math.abs));
      assert.equal(own.length, wanted.length);
      assert.ok(own.every((entry, i) => Math.abs(entry - wanted[i]) <= 1e-3 * size));
    });

    test("the lesson shows the drawing, and a slip changes it", async () => {
      const experiment = experimentOf(lessonSource, "en", engine);
      const right = await figureWith(bench, solution, experiment);
      assert.match(right.html, /<g class="yours">.*?<path [^>]*d="M/);
      const wrongs = [];
      for (const slip of slips)
        wrongs.push(await figureWith(bench, slipCode(exercise, slip), experiment));
      assert.ok(wrongs.some(({ html, marks }) => marks && html !== right.html));
      for (const { html } of [right, ...wrongs]) assert.doesNotMatch(html, /="[^"]*(NaN|Infinity)/);
    });

    test("the solution draws at the ends of each control", async () => {
      const experiment = experimentOf(lessonSource, "en", engine);
      for (const state of shareOf(extremes(lessonSource.lesson))) {
        if (!experiment.load(state)) continue;
        const { problem, html } = await figureWith(bench, solution, experiment);
        assert.equal(problem, undefined, JSON.stringify(state));
        assert.doesNotMatch(html, /="[^"]*(NaN|Infinity)/);
      }
    });
  });
}

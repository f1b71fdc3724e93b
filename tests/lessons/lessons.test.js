// Every lesson: its claims, links, extremes, data and cell.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import * as fc from "fast-check";
import { runCell } from "../../web/kit/cell/runtime.ts";
import { readFragment } from "../../web/kit/host.ts";
import { judge } from "../../web/kit/verdicts.ts";
import { SLUGS } from "../../web/lessons/outline.ts";
import { experimentOf } from "../../web/site/sources.ts";
import { engine, SOURCES } from "./sources.js";
import { anyState, extremes, tryState } from "./states.js";

const CURRICULUM = "../shared/curriculum.md";
const LINKS = JSON.parse(readFileSync("tests/fixtures/links-v1.json", "utf8"));
const AsyncFunction = (async () => {}).constructor;

function claimCount(slug) {
  const entry = readFileSync(CURRICULUM, "utf8").split(`\n### ${slug} `)[1].split("\n#")[0];
  return entry.match(/^\d\. /gm).length;
}

test("no released page has gone", () => {
  assert.deepEqual(
    Object.keys(LINKS).filter((slug) => !SLUGS.includes(slug)),
    [],
  );
});

for (const source of SOURCES) {
  const { slug, lesson } = source;

  describe(slug, () => {
    test("its claims hold", () => {
      const verdicts = [...judge(lesson, engine)].at(-1);
      for (const [i, verdict] of verdicts.entries()) {
        assert.notDeepEqual(verdict, {});
        for (const [name, { passes, shown }] of Object.entries(verdict)) {
          assert.ok(passes, `check ${i + 1}: ${name} is ${shown}`);
          const isShown = source.texts.en.blocks[`check ${i + 1}`].includes(`{{${name}}}`);
          assert.ok(shown === null || isShown, `check ${i + 1} does not show ${name}`);
        }
      }
    });

    test("it has every claim of the curriculum", { skip: !existsSync(CURRICULUM) }, () => {
      assert.ok(lesson.checks.length >= claimCount(slug));
    });

    test("a version-1 link keeps its meaning", { skip: !(slug in LINKS) }, () => {
      const { fragment, state, defaults } = LINKS[slug];
      const experiment = experimentOf(source, "en", engine);
      assert.partialDeepStrictEqual(experiment.home, defaults);
      const linked = readFragment(lesson, fragment);
      assert.ok(linked && experiment.load(linked));
      assert.partialDeepStrictEqual(experiment.state, state);
    });

    test("each control at each extreme gives a picture or an explanation", () => {
      const experiment = experimentOf(source, "en", engine);
      for (const state of extremes(lesson)) tryState(experiment, state);
    });

    test("so do random states", async () => {
      const experiment = experimentOf(source, "zh", engine);
      const holds = fc.property(anyState(lesson), (state) => tryState(experiment, state));
      await fc.assert(holds, { seed: 1, numRuns: 12, endOnFailure: true });
    });

    test("its data make a table", () => {
      const { result } = experimentOf(source, "en", engine);
      const columns = Object.values(lesson.table(result).columns);
      assert.equal(new Set(columns.map(({ length }) => length)).size, 1);
      assert.ok(columns[0].length > 0 && columns.flat().every(Number.isFinite));
    });

    const edits = Object.keys(lesson.state).find(
      (name) => lesson.state[name].spec.kind === "edits",
    );
    if (edits) {
      test("it takes pasted points, in the columns that it asks for", () => {
        const experiment = experimentOf(source, "en", engine);
        const { result } = experiment;
        const { columns, features, target } =
          lesson.points?.(result)?.table ?? lesson.table(result);
        const asked = features ? [...features, target] : Object.keys(columns);
        const rows = columns[asked[0]].map((_, i) => asked.map((name) => columns[name][i]));
        assert.ok(experiment.set({ [edits]: { sample: null, ...rows } }), experiment.notice);
      });
    }

    test("its cell runs", async () => {
      const main = new AsyncFunction("engine", "print", "plot", "console", source.texts.en.code);
      const messages = [];
      await runCell(
        () => ({ createEngine: () => engine }),
        main,
        (message) => messages.push(message),
      );
      assert.deepEqual(messages.at(-1), { kind: "done" });
      assert.ok(messages.length > 1, "it shows nothing");
      assert.ok(source.texts.en.code.split("\n").length <= 20, "it is longer than 20 lines");
    });
  });
}

// Every lesson: its scenes and driving phrases, and the keys of its questions and tasks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { readFragment, validState, writeFragment } from "../../web/kit/host.ts";
import { outcomeAt } from "../../web/kit/readings.ts";
import { allScenes, sceneAfter, stateOfScene } from "../../web/kit/scenes.ts";
import { pathBetween } from "../../web/kit/transition.ts";
import { scenesShownBy } from "../../web/site/markdown.ts";
import { experimentOf, folderOf } from "../../web/site/sources.ts";
import { LANGUAGES } from "../../web/site/texts.ts";
import { engine, SOURCES } from "./sources.js";
import { drawn, picture } from "./states.js";

for (const source of SOURCES) {
  const { slug, lesson, texts } = source;
  const stateOf = (scene) => stateOfScene(lesson, scene, engine);

  describe(slug, () => {
    test("each scene loads, fits in a link and can be reached by a transition", () => {
      const experiment = experimentOf(source, "zh", engine);
      for (const state of allScenes(lesson).map(stateOf)) {
        assert.ok(validState(lesson, state), `${JSON.stringify(state)} is not a valid state`);
        if (experiment.set(pathBetween(lesson, experiment.state, state, engine)(0.4))) {
          drawn(experiment);
        }
        assert.ok(experiment.load(state), experiment.notice);
        drawn(experiment);
        const linked = readFragment(lesson, writeFragment(lesson, experiment.state));
        assert.deepEqual({ ...experiment.home, ...linked }, experiment.state);
      }
    });

    test("its explanation has two driving phrases in each language", () => {
      for (const language of LANGUAGES) {
        assert.ok(new Set(scenesShownBy(texts[language].blocks.explanation)).size >= 2, language);
      }
    });

    test("no phrase or link is only a formula, which has no accessible name", () => {
      for (const language of LANGUAGES) {
        const markdown = readFileSync(`${folderOf(slug)}/${language}.md`, "utf8");
        assert.deepEqual(markdown.match(/\[\$[^$]*\$\]\(/g), null);
      }
    });

    test("each phrase changes the figure, and one undo brings it back", () => {
      const experiment = experimentOf(source, "en", engine);
      const start = picture(experiment);
      for (const name of new Set(Object.values(texts.en.blocks).flatMap(scenesShownBy))) {
        experiment.show(name);
        assert.ok(picture(experiment) !== start, `"${name}" shows the default figure`);
        experiment.undo();
        assert.ok(picture(experiment) === start, `undo does not take back "${name}"`);
      }
    });

    test("each answer changes the figure", () => {
      const experiment = experimentOf(source, "en", engine);
      const pictureOf = (scene) => experiment.load(scene) && picture(experiment);
      assert.ok(lesson.questions.length > 0);
      for (const [i, question] of lesson.questions.entries()) {
        assert.ok(pictureOf(question.setup) !== pictureOf(sceneAfter(question)), `ask ${i + 1}`);
      }
    });

    test("the engine bears out each question's key, and no other option", () => {
      const outcomeOf = (scene) => outcomeAt(lesson, stateOf(scene), engine);
      for (const [i, question] of lesson.questions.entries()) {
        const letters = [..."abcd"].filter((one) => `option ${i + 1}${one}` in texts.en.blocks);
        assert.deepEqual(
          question.derive(outcomeOf(question.setup), outcomeOf(sceneAfter(question)), engine),
          Object.fromEntries(letters.map((letter) => [letter, letter === question.answer])),
        );
      }
    });

    for (const [i, task] of (lesson.tasks ?? []).entries()) {
      if ("expected" in task) {
        test(`the stated answer of task ${i + 1} is the engine's`, () => {
          const [expected, { stated, tolerance }] = [task.expected(engine), task];
          assert.ok(Math.abs(expected - stated) <= tolerance, `${stated} is not ${expected}`);
          assert.ok(tolerance > 0 && (stated === 0 || tolerance < Math.abs(stated) / 4));
        });
        continue;
      }
      test(`task ${i + 1} starts unsolved and can be solved`, () => {
        const experiment = experimentOf(source, "en", engine);
        assert.ok(!task.solved(experiment.state, experiment.result));
        experiment.load(task.solution);
        assert.ok(task.solved(experiment.state, experiment.result));
      });
    }
  });
}

// Every lesson: its quantities, and what is left of its figure when the solution is hidden.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { isWithheld, labelledQuantities } from "../../web/kit/host.ts";
import { declared } from "../../web/kit/quantities.ts";
import { allScenes } from "../../web/kit/scenes.ts";
import { format } from "../../web/marks/index.ts";
import { experimentOf } from "../../web/site/sources.ts";
import { engine, SOURCES } from "./sources.js";
import { drawn } from "./states.js";

/** A number in a figure's text or in an accessible name, as `format` writes it. */
const NUMBER = /\d+(\.\d+)?(×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?/g;

function numbersIn(markup) {
  const html = markup.replace(/aria-label="Point \d+"/g, "");
  const names = Array.from(html.matchAll(/ (?:aria-label|title)="([^"]*)"/g), ([, name]) => name);
  const text = html.replace(/<g class="axes">.*?<\/g><\/g>/gs, "").replace(/<[^>]*>/g, " ");
  return new Set([text, ...names].join(" ").match(NUMBER));
}

/** Each number in the values, as it would be written to any usual precision. */
function spellings(values) {
  const numbers = values.flat(4).filter(Number.isFinite);
  return numbers.flatMap((value) => [3, 4, 5].map((digits) => format(Math.abs(value), digits)));
}

/** The withheld quantities that show all the same. One that equals an open number proves nothing. */
function leaks(experiment, html) {
  const { quantities, concealment, state, text } = experiment;
  const all = Object.entries(quantities).map(([name, one]) => ({ name, ...declared(one) }));
  const secret = all.filter(({ secrecy }) => isWithheld(secrecy, concealment));
  const open = all.filter((one) => !secret.includes(one)).map(({ value }) => value);
  const written = numbersIn(Object.values({ ...text.blocks, ...text.strings }).join(" "));
  const excused = new Set([...spellings([open, Object.values(state)]), ...written]);
  const shown = numbersIn(html);
  const isTelling = (spelt) => spelt.replace(/^[0.]+|\./g, "").length >= 3 && !excused.has(spelt);
  const isShown = ({ value }) =>
    spellings([value])
      .filter(isTelling)
      .some((one) => shown.has(one));
  return secret.filter(isShown).map(({ name }) => name);
}

for (const source of SOURCES) {
  const { slug, lesson, texts } = source;

  describe(slug, () => {
    test("each quantity has a label, and each label a quantity", () => {
      const { quantities } = experimentOf(source, "en", engine);
      const labels = Object.keys(texts.en.strings).filter((key) => key.startsWith("quantity."));
      const names = Object.keys(quantities).map((name) => `quantity.${name}`);
      assert.deepEqual(labels.sort(), names.sort());
      const offered = labelledQuantities(lesson, texts.zh.strings, {}, engine);
      assert.ok(lesson.guests || offered.length > 0, "no quantity is a plain number");
    });

    for (const level of ["optimum", "results"]) {
      test(`hiding the ${level} leaves a figure to work with, and no solution`, () => {
        const experiment = experimentOf(source, "en", engine);
        const whole = drawn(experiment);
        experiment.conceal(level);
        assert.match(drawn(experiment), /data-handle|type="range"|aria-pressed/);
        for (const scene of allScenes(lesson)) {
          experiment.load(scene);
          const html = drawn(experiment);
          assert.deepEqual(leaks(experiment, html), []);
          assert.equal(/<(path|g|text|circle|rect)[^>]*c-best/.exec(html)?.[0], undefined);
          assert.equal(/slider-marks|class="primary"/.exec(html)?.[0], undefined);
        }
        experiment.load();
        experiment.conceal("nothing");
        experiment.beginHere();
        assert.ok(drawn(experiment) === whole, "revealing does not bring the figure back");
      });
    }
  });
}

// The kit's model, on lessons small enough to work out by hand.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { h } from "preact";
import { Experiment, readingsAt } from "../../web/kit/host.ts";
import * as kit from "../../web/kit/index.ts";
import { stateOfScene } from "../../web/kit/scenes.ts";
import { pathBetween } from "../../web/kit/transition.ts";
import { Chart, Handle, Label, Line, Points } from "../../web/marks/index.ts";
import { renderMarkdown } from "../../web/site/markdown.ts";
import { builtEngine, KIT_STRINGS, readSource } from "../../web/site/sources.ts";
import { readTexts } from "../../web/site/texts.ts";
import { drawn } from "./states.js";

const engine = await builtEngine();
const { lesson: leastSquares } = await readSource("least-squares");

function experimentWith(view) {
  const lesson = kit.defineLesson({
    state: { guess: kit.slider(1.11, [0, 9]) },
    compute: () => ({}),
    view,
    quantities: ({ state }) => ({
      guess: kit.given(state.guess),
      loss: kit.harmless(2.22),
      best: 3.33,
    }),
  });
  const labels = { "quantity.loss": "loss", "quantity.best": "best" };
  const strings = { ...KIT_STRINGS.en, ...labels, guess: "guess", fixed: "class 8.88" };
  const blocks = { summary: "{{guess}} {{loss}} {{best}}", caption: "{{best}}", own: "{{other}}" };
  return new Experiment(lesson, { strings, blocks }, engine);
}

test("a number is withheld wherever it stands, unless it is declared otherwise", () => {
  const experiment = experimentWith(({ t, control }) => [
    h(
      Chart,
      { x: [0, 1], y: [0, 1], title: "least 4.44", yTicks: [0, 4.44] },
      h(Label, { at: [0, 0], text: "slope 4.44" }),
      h(Handle, { at: [0, 0], name: "knob", label: t("fixed") }),
    ),
    h("b", { title: "4.44" }, 4.44),
    h(kit.Text, { name: "own", values: { other: 4.44 } }),
    h(kit.Ledger, { head: [], rows: [[4.44]] }),
    h(kit.Readouts, { items: [{ quantity: "best" }, { label: "other", value: 4.44 }] }),
    control("guess", { shown: "at 4.44", marks: [{ at: 4, label: "4.44" }] }),
    h(kit.Action, { label: "go to 5.55" }),
    h(kit.Solution, {}, h(kit.Given, {}, 5.55)),
    h(kit.Harmless, {}, h(kit.Ledger, { head: [], rows: [[6.66]] })),
    h(kit.Given, {}, 7.77),
  ]);
  const shownUnder = (level) => {
    experiment.conceal(level);
    return [...new Set(drawn(experiment).match(/\b(\d)\.\1\1\b/g))].sort().join(" ");
  };
  assert.equal(shownUnder("nothing"), "1.11 2.22 3.33 4.44 5.55 6.66 7.77 8.88");
  assert.equal(shownUnder("optimum"), "1.11 2.22 6.66 7.77 8.88");
  assert.equal(shownUnder("results"), "1.11 7.77 8.88");
});

test("hiding the optimum takes the green marks, and hiding results all but the data", () => {
  const experiment = experimentWith(() =>
    h(
      Chart,
      { x: [0, 1], y: [0, 1], title: "It diverges" },
      h(Line, { coefficients: [0.5, 0], color: "best" }),
      h(Line, { coefficients: [0.4, 0] }),
      h(Points, { points: [[0, 0]] }),
    ),
  );
  const shownUnder = (level) => {
    experiment.conceal(level);
    return [...new Set(drawn(experiment).match(/c-\w+|diverges/g))].join(" ");
  };
  assert.equal(shownUnder("nothing"), "diverges c-best c-model c-data");
  assert.equal(shownUnder("optimum"), "diverges c-model c-data");
  assert.equal(shownUnder("results"), "c-data");
});

test("a gesture is one step of undo, and a change that changes nothing is none", () => {
  const experiment = experimentWith(() => null);
  experiment.gestures.open = {};
  for (const guess of [2, 3, 4]) experiment.change({ guess });
  experiment.load({ guess: 5 });
  experiment.change({ guess: 5 });
  const walk = ["undo", "undo", "undo", "redo", "redo", "redo"].map((command) => {
    experiment[command]();
    return experiment.state.guess;
  });
  assert.deepEqual(walk, [4, 1.11, 1.11, 4, 5, 5]);
});

test("a scene's function sees the parts before it", () => {
  // The least-squares line through (0, 1), (1, 2) and (2, 3) is y = 1 + x.
  const { theta } = stateOfScene(leastSquares, [{ edits: { 2: [2, 3] } }, "best"], engine);
  assert.ok(kit.near(theta, [1, 1]));
});

test("a moved point glides from where the sample put it", () => {
  const [from, to] = [{}, { edits: { 2: [4, 0] } }].map((scene) =>
    stateOfScene(leastSquares, scene, engine),
  );
  assert.deepEqual(pathBetween(leastSquares, from, to, engine)(0.5).edits, { 2: [3, 1] });
});

test("quantities can be read without a figure", () => {
  // Raising the best line by d adds d²/2 to the least cost, 1/36.
  const { cost, least, theta } = readingsAt(leastSquares, { theta: [7 / 6 + 0.2, 0.5] }, engine);
  assert.ok(kit.near([cost, least], [1 / 36 + 0.02, 1 / 36]));
  assert.equal(theta, undefined);
});

test("the text's extensions are Markdown rules", () => {
  assert.equal(renderMarkdown("`$a$` costs \\$5"), "<p><code>$a$</code> costs $5</p>\n");
  assert.equal(renderMarkdown("[go](show:far)"), '<p><span data-show="far">go</span></p>\n');
  assert.equal(renderMarkdown("梯度\n**下降**"), "<p>梯度<strong>下降</strong></p>\n");
  assert.doesNotMatch(renderMarkdown("$$a\n- b_1 * c_2 * d$$"), /<li>|<em>/);
  assert.match(renderMarkdown("::: T\n- a\n:::\nb"), /<\/ul>\n<\/details>\n<p>b/);
  const twice = renderMarkdown("$\\loss{a}$ and $\\loss{b}$", true);
  assert.equal(twice.match(/tabindex/g).length, 1);
  for (const slip of ["$a", "::: T\na", "[a](nowhere)", "[a](color:pink)"]) {
    assert.throws(() => renderMarkdown(slip));
  }
});

test("the two languages must drive the figure alike", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "linlab-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [name, scene] of Object.entries({ "en.md": "stray", "zh.md": "best" })) {
    const text = readFileSync(`web/lessons/a/least-squares/${name}`, "utf8");
    writeFileSync(join(folder, name), text.replace("show:stray", `show:${scene}`));
  }
  assert.throws(() => readTexts(folder), /stray\] in en\.md but/);
});

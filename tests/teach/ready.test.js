import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { labelledQuantities } from "../../web/kit/host.ts";
import { dataOf } from "../../web/teach/activity/fields.ts";
import { Activity } from "../../web/teach/activity/format.ts";
import { judge } from "../../web/teach/activity/judge.ts";
import { seedOf } from "../../web/teach/activity/student.ts";
import { renderProse } from "../../web/teach/prose/render.ts";
import { READY } from "../../web/teach/ready/index.ts";
import { arrangerFor, bestLine, engine, warnings } from "./support.js";

const STUDENTS = Number(process.env.STUDENTS ?? 10);

const solved = (recipe, seed, model) =>
  engine.fit({ ...engine.sample(recipe, { seed }), model }).coefficients;
const hardMargin = (seed) => [{ line: solved("thin", seed, { kind: "svm", C: 1e6 }) }];

/** By lesson: states of which one should reach the goal, found without the lesson's own solution. */
const TRIES = {
  "supervised-learning": (_, id, activity) => [{ line: bestLine(id, activity) }],
  "log-odds"(seed) {
    const [b, w1, w2] = solved("blobs", seed, { kind: "glm", family: "binomial" });
    const length = Math.hypot(w1, w2);
    return [{ line: [Math.atan2(w2, w1), -b / length], length }];
  },
  "max-margin": hardMargin,
};

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const ols = (columns, formula) => engine.fit({ columns, formula, model: { kind: "ols" } });
const margins = ({ x1, x2, y }, [b, w1, w2]) =>
  y.map((label, i) => (2 * label - 1) * (b + w1 * x1[i] + w2 * x2[i]));
const fitted = (columns, model) => engine.fit({ columns, formula: "y ~ .", model }).coefficients;
const STATED_LINE = [0.5, 1.5, -0.25];

/** By quantity: what a student does with their data, following the prompt, and to how many digits. */
const WORKINGS = {
  bestSlope: (data) => ols(data, "price ~ area").coefficients[1].toPrecision(4),
  bestIntercept: (data) => ols(data, "price ~ area").coefficients[0].toFixed(1),
  slope: (data) => ols(data, "y ~ x").coefficients[1].toFixed(2),
  errors: (data) => String(margins(data, STATED_LINE).filter((t) => t <= 0).length),
  hinge: (data) => mean(margins(data, STATED_LINE).map((t) => Math.max(0, 1 - t))).toPrecision(4),
  least(data) {
    const best = fitted(data, { kind: "glm", family: "binomial" });
    return mean(margins(data, best).map((t) => Math.log1p(Math.exp(-t)))).toPrecision(4);
  },
  best: (data) =>
    (1 / Math.hypot(...fitted(data, { kind: "svm", C: 1e6 }).slice(1))).toPrecision(3),
  slack(data) {
    const slacks = margins(data, fitted(data, { kind: "svm", C: 0.1 })).map((t) =>
      Math.max(0, 1 - t),
    );
    return (mean(slacks) * slacks.length).toPrecision(3);
  },
  halfWidth: (data) =>
    (1 / Math.hypot(...fitted(data, { kind: "svm", C: 0.1 }).slice(1))).toPrecision(3),
};

for (const [name, make] of Object.entries(READY)) {
  const activity = { ...make("en"), id: "fixed" };

  test(`${name} is sound in both languages, and draws no warning`, async () => {
    for (const language of ["en", "zh"]) {
      const one = v.parse(Activity, make(language));
      const arrange = await arrangerFor(one, language);
      for (const part of one.steps) {
        assert.equal(/\p{sc=Han}/u.test(part.prompt), language === "zh");
        assert.doesNotMatch(renderProse(part.prompt + part.key.explanation), /katex-error|\$|\*\*/);
        const arrangement = arrange(one, part);
        const { lesson, text } = arrangement.subject;
        const start = arrangement.start(null);
        assert.deepEqual({ ...start, ...part.state }, start);
        const listed = labelledQuantities(lesson, text.strings, start, engine).map((q) => q.name);
        for (const used of [part.key.quantity, part.key.target]) {
          assert.ok(typeof used !== "string" || listed.includes(used), `${used} has no label`);
        }
      }
    }
    for (const part of activity.steps)
      assert.deepEqual(await warnings(activity, part), [], part.prompt);
  });

  test(`whoever does as ${name} asks is marked right`, async () => {
    const arrange = await arrangerFor(activity);
    for (const part of activity.steps.filter(({ question }) => question.kind !== "text")) {
      const arrangement = arrange(activity, part);
      const { subject } = arrangement;
      for (let id = 100; id < 100 + STUDENTS; id++) {
        const seed = seedOf(activity, { id: String(id) });
        const data = dataOf(subject, subject.lesson.compute(arrangement.start(seed), engine));
        const responses =
          part.question.kind === "goal"
            ? TRIES[part.lesson](seed, String(id), activity).map((state) => ({ state, answer: "" }))
            : [{ state: null, answer: WORKINGS[part.key.target](data) }];
        const isRight = (response) => judge(part, arrangement, seed, response).verdict === "right";
        assert.ok(responses.some(isRight), `student ${id}: ${part.prompt}`);
      }
    }
  });
}

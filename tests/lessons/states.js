// The states that a reader can bring a lesson into.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { changedFields, ExperimentContext, Figure } from "../../web/kit/host.ts";

/** What a figure draws and says, without its controls. */
export function picture(experiment) {
  return drawn(experiment).replace(/<(button|label)\b.*?<\/\1>/gs, "");
}

/** The figure's markup, which must hold no broken number. */
export function drawn(experiment) {
  const html = render(h(ExperimentContext.Provider, { value: experiment }, h(Figure)));
  // A lesson that shows an overflow on purpose quotes it.
  const broken = /.{0,80}((?<!“)NaN|undefined|Infinity).{0,40}/;
  const place = JSON.stringify(experiment.state).slice(0, 300);
  assert.equal(
    broken.exec(html)?.[0],
    undefined,
    `in the figure at ${place}: ${broken.exec(html)?.[0]}`,
  );
  for (const [name, value] of Object.entries(experiment.numbers)) {
    assert.ok(![value].flat(3).some(Number.isNaN), `${name} is NaN at ${place}`);
  }
  return html;
}

/** A state is drawn, or refused for a reason that a reader can bring about, with the figure kept. */
export function tryState(experiment, state) {
  const before = experiment.state;
  if (experiment.load(state)) return void drawn(experiment);
  const refusal = `${JSON.stringify(state).slice(0, 300)}: ${experiment.notice}`;
  assert.equal(experiment.state, before, refusal);
  // A control at any position is the lesson's own offer. Only points can leave nothing to fit.
  assert.ok(changesPoints(experiment.lesson, state), `a control is refused at ${refusal}`);
  const causes = POINT_FAULTS.map((code) => experiment.t(`error.${code}`));
  assert.ok(
    causes.some((cause) => experiment.notice.includes(cause)),
    refusal,
  );
}

const POINT_FAULTS = [
  "one-spot",
  ...[
    "no-rows",
    "too-many-points",
    "invalid-feature",
    "invalid-target",
    "one-class",
    "empty-class",
  ],
  ...["too-many-classes", "rank-deficient", "no-valid-mean", "singular-covariance"],
];

function changesPoints(lesson, state) {
  const fields = Object.keys(changedFields(lesson, state)).map((name) => lesson.state[name]);
  return fields.some(({ spec }) => spec.kind === "edits");
}

const rows = (count, row) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [i, row(i)]));

/** No points, one point, and points stacked on one spot with and without class labels. */
const HARSH_EDITS = [
  rows(500, () => null),
  rows(500, (i) => (i > 0 ? null : [1, 1])),
  rows(500, (i) => (i > 3 ? null : [1, 1])),
  rows(500, (i) => (i > 3 ? null : [1, i % 2])),
  rows(500, (i) => (i > 0 ? null : [1, 1, 1])),
  rows(500, (i) => (i > 5 ? null : [1, 1, i % 2])),
  rows(500, (i) => (i > 5 ? null : [0, 0, i % 3])),
];

function extremeValues({ spec, initial }) {
  const values = {
    slider: () => spec.range,
    choice: () => spec.options,
    toggle: () => [false, true],
    seed: () => [2, 3],
    steps: () => [0, 1, 1_000_000],
    guest: () => [{ unknown: 1 }],
    edits: () => HARSH_EDITS,
    list: () => [[], [...initial].reverse(), initial.map(() => initial[0])],
    vector: () => [
      spec.ranges.map(([low]) => low),
      spec.ranges.map(([, high]) => high),
      spec.ranges.map(([low, high]) => Math.min(Math.max(0, low), high)),
    ],
  };
  return values[spec.kind]();
}

export function extremes(lesson) {
  return Object.entries(lesson.state).flatMap(([name, field]) =>
    extremeValues(field).map((value) => ({ [name]: value })),
  );
}

function within([low, high]) {
  return fc.integer({ min: 0, max: 1000 }).map((share) => low + ((high - low) * share) / 1000);
}

function anyValue(field) {
  const { spec, initial } = field;
  const edge = fc.constantFrom(initial, ...(spec.kind === "edits" ? [] : extremeValues(field)));
  if (spec.kind === "slider") return fc.oneof(edge, within(spec.range));
  if (spec.kind === "vector") return fc.oneof(edge, fc.tuple(...spec.ranges.map(within)));
  return edge;
}

export function anyState(lesson) {
  const fields = Object.entries(lesson.state).map(([name, field]) => [name, anyValue(field)]);
  return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
}

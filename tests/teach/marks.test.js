import assert from "node:assert/strict";
import { test } from "node:test";
import { studentsCopy } from "../../web/teach/activity/format.ts";
import { plainId, seedOf } from "../../web/teach/activity/student.ts";
import { nameOf } from "../../web/teach/marking/intake.ts";
import { difficultyOf } from "../../web/teach/marking/marks.ts";
import {
  ASSIGNMENT,
  arrangerFor,
  assignmentOf,
  attempt,
  bestLine,
  engine,
  fileOf,
  handIn,
  marked,
  rightWork,
  step,
} from "./support.js";

const pointsOf = ({ marks }) => marks.map(({ points }) => points);
const withKey = (id, change) => ({
  ...ASSIGNMENT,
  steps: ASSIGNMENT.steps.map((one) =>
    one.id === id ? { ...one, key: { ...one.key, ...change } } : one,
  ),
});

test("right, wrong and half-finished work get what they earned", async () => {
  const wrong = {
    line: attempt("", { line: [0, 0.1] }),
    slope: attempt(String(bestLine("2")[1] * 1.0003)),
    pick: attempt("o0"),
    why: attempt("Because."),
  };
  const half = { slope: rightWork("3").slope, why: attempt("  ") };
  const { results } = await marked([
    handIn("1", rightWork("1")),
    handIn("2", wrong),
    handIn("3", half),
  ]);
  assert.deepEqual(results.map(pointsOf), [
    [1, 2, 4, 0],
    [0, 0, 0, null],
    [0, 2, 0, 0],
  ]);
  assert.deepEqual(
    results.map(({ waiting }) => waiting),
    [0, 1, 0],
  );
  assert.deepEqual(
    results.flatMap(({ flags }) => flags),
    [],
  );
  assert.deepEqual(difficultyOf(ASSIGNMENT.steps[0], results), {
    share: 1 / 3,
    missed: 2,
    blank: 1,
    waiting: 0,
  });
});

test("an id is the same in any case, width or spacing, and keeps its zeros", async () => {
  const spellings = ["ab-007", " AB-007\t", "ａｂ－００７", "a b\u3000‐0 07\u200b"];
  assert.deepEqual(new Set(spellings.map(plainId)), new Set(["AB-007"]));
  assert.notEqual(seedOf(ASSIGNMENT, { id: "007" }), seedOf(ASSIGNMENT, { id: "7" }));
  const student = (id) => ({ student: { name: "Li Ming", id } });
  const { results } = await marked(
    spellings.map((id) => handIn(id, rightWork("AB-007"), student(id))),
  );
  assert.deepEqual(
    results.map(({ id, total }) => [id, total]),
    [["AB-007", 7]],
  );
});

test("samples differ between students and between assignments", () => {
  const seeds = ["week1", "week2"].flatMap((id) =>
    Array.from({ length: 1000 }, (_, i) => seedOf({ ...ASSIGNMENT, id }, { id: `2024${i}` })),
  );
  assert.equal(new Set(seeds).size, 2000);
});

test("a friend's work under one's own id earns only what does not vary", async () => {
  const line = { ...rightWork("1").line.state, seed: seedOf(ASSIGNMENT, { id: "1" }) };
  const { results } = await marked([
    handIn("2", rightWork("1")),
    handIn("3", { ...rightWork("1"), line: attempt("", line) }),
  ]);
  assert.deepEqual(results.map(pointsOf), [
    [0, 0, 4, 0],
    [0, 0, 4, 0],
  ]);
  assert.deepEqual(
    results.map(({ flags }) => flags),
    [[], ["altered"]],
  );
});

test("a hand-in's own score, key, points and rules count for nothing", async () => {
  const steps = ASSIGNMENT.steps.map((one) => ({
    ...one,
    question: { ...one.question, points: 100 },
    key: { ...one.key, option: "o0", tolerance: 1e9 },
    freed: ["seed", "ownLine"],
  }));
  const work = {
    // With this switch off, the page's line would follow the best fit.
    line: attempt("", { ownLine: false }),
    slope: { ...attempt("5"), points: 2, unaided: rightWork("1").slope },
    pick: attempt("o0"),
  };
  const { totals } = await marked([handIn("1", work, { steps, score: 15, purpose: "practice" })]);
  assert.deepEqual(totals, [0]);
});

test("a goal is judged on the student's own points, and with locked fields as they were set", async () => {
  const goal = { quantity: "own", relation: "atLeast", target: 0.9, tolerance: 0 };
  const figure = { lesson: "max-margin", state: {} };
  const assignment = assignmentOf(step("wide", "goal", 1, goal, figure));
  const tries = [
    { line: [0, 1, 0], edits: { sample: null, 0: [2, 0, 1], 1: [-2, 0, 0] } },
    { line: [-0.2, 0.4, 0.8], data: "four" },
  ];
  const given = tries.map((state, i) =>
    handIn(`${i}`, { wide: attempt("", state) }, {}, assignment),
  );
  assert.deepEqual((await marked(given, assignment)).totals, [0, 0]);
  // The same states do reach the goal where the instructor allows them.
  const freed = { ...figure, freed: ["edits", "data"] };
  const lax = assignmentOf(step("wide", "goal", 1, goal, freed));
  assert.deepEqual((await marked(given, lax)).totals, [1, 1]);
  const locked = assignmentOf(
    step("wide", "goal", 1, goal, { ...freed, locked: ["line"], state: { line: [5, 1, 0] } }),
  );
  assert.deepEqual((await marked(given, locked)).totals, [0, 0]);
});

test("moving the figure does not move a number's right answer", async () => {
  const assignment = assignmentOf(
    step("loss", "number", 1, { target: "lineLoss", tolerance: 1e-6 }),
  );
  const { area, price } = engine.sample("house", { seed: seedOf(assignment, { id: "1" }) }).columns;
  const lossOf = ([a, b]) => area.reduce((sum, x, i) => sum + (a + b * x - price[i]) ** 2, 0) / 400;
  const moved = { line: [0, 0] };
  for (const [line, total] of [
    [[200, 0.05], 1],
    [moved.line, 0],
  ]) {
    const given = handIn("1", { loss: attempt(String(lossOf(line)), moved) }, {}, assignment);
    assert.deepEqual((await marked([given], assignment)).totals, [total]);
  }
});

test("nonsense in a figure or an answer is wrong, and stops nothing", async () => {
  const states = [{ line: "x" }, { line: [1e300, 0] }, { constructor: 1, toString: 2 }];
  const given = states.map((state, i) =>
    handIn(`${i}`, { line: attempt("", state), slope: attempt("Infinity") }),
  );
  const { results, totals } = await marked([...given, handIn("__proto__", rightWork("__PROTO__"))]);
  assert.deepEqual(totals.toSorted(), [0, 0, 0, 7]);
  assert.deepEqual(results.find(({ id }) => id === "0").flags, ["altered", "unread"]);
});

test("where a sample has no right answer, the mark waits for a person", async () => {
  const assignment = assignmentOf(step("odd", "number", 1, { target: "noSuchQuantity" }));
  const { results } = await marked(
    [handIn("1", { odd: attempt("3") }, {}, assignment)],
    assignment,
  );
  assert.deepEqual(pointsOf(results[0]), [null]);
});

test("of two hand-ins the later counts, in either order, unless the other is chosen", async () => {
  const early = handIn("1", rightWork("1"));
  const late = handIn("1", { pick: attempt("o1") }, { time: "2026-03-02T09:00:00.000Z" });
  for (const given of [
    [early, late],
    [late, early],
  ]) {
    const [result] = (await marked(given)).results;
    assert.deepEqual([result.total, result.flags], [4, ["twice"]]);
    const decisions = { marks: {}, chosen: [nameOf(result.handIns[0])] };
    assert.deepEqual((await marked(given, ASSIGNMENT, decisions)).totals, [7]);
  }
});

test("work under another's id neither earns their mark nor spoils it", async () => {
  const own = handIn("1", rightWork("1"));
  const stranger = { student: { name: "Someone Else", id: "1" }, time: "2026-03-09T00:00:00.000Z" };
  const copied = await marked([own, handIn("1", rightWork("1"), stranger)]);
  assert.deepEqual(
    copied.results.map(({ id, total, flags }) => [id, total, flags]),
    [["1", 7, ["sharedId"]]],
  );

  const spoilers = [
    [own, handIn("1", {}, stranger)],
    [fileOf("one_11_901_a.json", own), fileOf("else_12_902_a.json", { ...own, work: {} })],
  ];
  for (const given of spoilers) {
    const [result] = (await marked(given)).results;
    assert.deepEqual([result.total, result.flags], [null, ["contested"]]);
    const decisions = { marks: {}, chosen: [nameOf(result.handIns[0])] };
    assert.deepEqual((await marked(given, ASSIGNMENT, decisions)).totals, [7]);
  }
});

test("a corrected key marks again, and leaves marks by hand on the answers they were for", async () => {
  const work = { ...rightWork("1"), pick: attempt("o2"), why: attempt("Squares grow fast.") };
  const { slot } = (await marked([handIn("1", work)])).results[0].marks[3];
  const decisions = { marks: { [slot]: { points: 5.5, comment: "Good" } }, chosen: [] };
  const totalsWith = async (assignment, given = work) =>
    (await marked([handIn("1", given)], assignment, decisions)).results.map(pointsOf)[0];
  assert.deepEqual(await totalsWith(ASSIGNMENT), [1, 2, 0, 5.5]);
  assert.deepEqual(await totalsWith(withKey("pick", { option: "o2" })), [1, 2, 4, 5.5]);
  assert.deepEqual(await totalsWith(ASSIGNMENT, { ...work, why: attempt("?") }), [1, 2, 0, null]);
  const cheaper = { ...ASSIGNMENT, steps: ASSIGNMENT.steps.with(3, step("why", "text", 3)) };
  assert.deepEqual(await totalsWith(cheaper), [1, 2, 0, 3]);
});

test("rewording, and reordering steps and options, changes nobody's marks", async () => {
  const steps = ASSIGNMENT.steps.toReversed().map((one) => {
    const options = one.question.options.map(({ id, text }) => ({ id, text: `${text}!` }));
    const question = { ...one.question, options: [...options.slice(1), ...options.slice(0, 1)] };
    return { ...one, prompt: "Mended", question };
  });
  const mended = { ...ASSIGNMENT, title: "Week one", steps };
  const [result] = (await marked([handIn("1", rightWork("1"))], mended)).results;
  assert.deepEqual([result.total, result.flags], [7, []]);
});

test("work on a figure that has since changed is flagged", async () => {
  const [first] = ASSIGNMENT.steps;
  const steps = ASSIGNMENT.steps.with(0, { ...first, state: { ...first.state, area: 3000 } });
  const { results } = await marked([handIn("1", rightWork("1"))], { ...ASSIGNMENT, steps });
  assert.deepEqual(results[0].flags, ["older"]);
});

test("unlocking a control later changes no mark, and resetting one accuses nobody", async () => {
  const goal = { quantity: "lineLoss", relation: "atMost", target: "leastLoss", tolerance: 1 };
  const state = { ownLine: true, line: bestLine("1") };
  const version = (more) => assignmentOf(step("fit", "goal", 1, goal, { state, ...more }));
  const given = version({ locked: ["line"] });
  const arrangement = (await arrangerFor(given))(given, given.steps[0]);
  const left = { ...arrangement.start(seedOf(given, { id: "1" })), area: 1000 };
  const done = handIn("1", { fit: attempt("", arrangement.record(left)) }, {}, given);
  for (const [assignment, expected] of [
    [given, [1, []]],
    [version({}), [1, []]],
    [version({ locked: ["line"], state: { ownLine: true } }), [0, ["older"]]],
  ]) {
    const [{ total, flags }] = (await marked([done], assignment)).results;
    assert.deepEqual([total, flags], expected);
  }
});

test("the students' copy is the same whatever the key", () => {
  const change = { option: "o2", target: 3.25, tolerance: 7, quantity: "x", explanation: "So." };
  const copy = JSON.stringify(studentsCopy(ASSIGNMENT));
  for (const { id } of ASSIGNMENT.steps) {
    assert.equal(JSON.stringify(studentsCopy(withKey(id, change))), copy);
  }
  assert.doesNotMatch(copy, /key|0\.0137|leastLoss|bestSlope|bowl/);
});

// What the builder warns of.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assignmentOf, BEST_LINE, step, warnings } from "./support.js";

const LOSS = { target: "lineLoss", tolerance: 1, isPercent: true };
const SLOPE = { target: "bestSlope", tolerance: 0.1, isPercent: true };
const MARGIN = { quantity: "own", relation: "atLeast", target: "best" };
const STREET = { lesson: "max-margin", state: { line: [5, 1, 0] } };
const number = (key, more) => step("a", "number", 1, key, more);
const goal = (key, more) => step("a", "goal", 1, key, more);

const CASES = {
  "a sound number": [[], number(SLOPE)],
  "a sound goal": [[], goal(BEST_LINE)],
  "a goal that a friend's line reaches": [
    ["sameSolution"],
    goal({ ...BEST_LINE, tolerance: 10, isPercent: true }),
  ],
  "a goal that one choice reaches": [
    ["sameSolution"],
    goal(
      { quantity: "testAccuracy", relation: "atLeast", target: 0.95 },
      { lesson: "kernels", state: { kernel: "linear" }, locked: ["gamma", "probe"] },
    ),
  ],
  "no key": [["noKey"], number({})],
  "a typed answer": [["sameAnswer"], number({ target: 3 })],
  "a loose tolerance": [
    ["sameAnswer"],
    number({ ...SLOPE, tolerance: 20 }, { conceal: "results" }),
  ],
  "an answer in a readout": [["readable"], number(LOSS, { conceal: "nothing" })],
  "the same, hidden": [[], number(LOSS, { conceal: "results" })],
  "an answer at another step": [
    ["readableElsewhere"],
    number(LOSS, { conceal: "results" }),
    step("b", "none", 0, {}, { conceal: "nothing" }),
  ],
  "no such answer": [["noAnswer"], number({ target: "noSuchQuantity" })],
  "a line that starts at its best": [["metAtStart"], goal(BEST_LINE, { state: {} })],
  "a solution in view": [["solutionShown"], goal(BEST_LINE, { conceal: "nothing" })],
  "free points": [["dataFree"], goal(MARGIN, { ...STREET, freed: ["edits"] })],
  "nothing to move": [["allLocked"], goal(MARGIN, { ...STREET, locked: ["line", "shake"] })],
  "one data set for all": [
    ["sameSample"],
    goal(MARGIN, { ...STREET, state: { ...STREET.state, data: "four" } }),
  ],
};
for (const [name, [expected, ...steps]] of Object.entries(CASES)) {
  test(`warnings for ${name}: ${expected}`, async () => {
    assert.deepEqual(await warnings(assignmentOf(...steps)), expected);
  });
}

// Files of format 2 as the pages saved them. They pin each student's sample too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { markClass } from "../../web/teach/marking/marks.ts";
import { readPrivateFile } from "../../web/teach/marking/private-file.ts";
import { arrangerFor, fileOf, marked } from "./support.js";

const stored = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
const { assignment, marking } = readPrivateFile(stored("marking-v2.json"));
const totalsOf = (results) => Object.fromEntries(results.map(({ id, total }) => [id, total]));

test("a version-2 private file with its marking", async () => {
  const { pile, decisions } = marking;
  const arrange = await arrangerFor(assignment);
  const results = [...markClass({ assignment, handIns: pile.handIns, decisions, arrange })];
  assert.deepEqual(totalsOf(results), { 2: 0, 3: 1, 4: 4, "00123": 14.5, T5: 6 });
});

test("version-2 hand-ins, as a file and as a link", async () => {
  const files = ["hand-in-v2.json", "hand-in-v2.txt"].map((name) => fileOf(name, stored(name)));
  const { results } = await marked(files, assignment, marking.decisions);
  assert.deepEqual(totalsOf(results), { 3: 1, "00123": 14.5 });
});

// `linlab mark`, as the package ships it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { privateFile } from "../../web/teach/marking/private-file.ts";
import { ASSIGNMENT, attempt, handIn, marked, rightWork } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "linlab-mark-"));
after(() => rmSync(folder, { recursive: true }));
const write = (name, text) => writeFileSync(join(folder, name), text);
const read = (name) => readFileSync(join(folder, name), "utf8");
const mark = (...words) =>
  spawnSync(process.execPath, [resolve("dist/cli.js"), "mark", ...words], {
    cwd: folder,
    encoding: "utf8",
  });

const second = handIn("2", { ...rightWork("01"), why: attempt("Because.") });
mkdirSync(join(folder, "class"));
write("key.json", privateFile(ASSIGNMENT));
write("class/a.json", JSON.stringify(handIn("01", rightWork("01"))));
write("class/b.json", JSON.stringify(second));
write("class/c.json", "{");

test("it marks a folder, names what it could not mark, and writes feedback", () => {
  const { status, stderr } = mark("key.json", "class", "--out", "grades.csv", "--feedback", "back");
  assert.equal(status, 0, stderr);
  assert.match(stderr, /class\/c.json is damaged.*Students: 2. Waiting for you: 1/s);
  assert.deepEqual(read("grades.csv").split("\r\n").slice(1), [
    '"=""01""",Student 01,1,2,4,0,7,0,',
    "2,Student 2,0,0,4,,4,1,",
    "",
  ]);
  assert.deepEqual(readdirSync(join(folder, "back")), ["01-Student-01.html", "2-Student-2.html"]);
});

test("marks made by hand on the page count, and fill a platform's file", async () => {
  const { slot } = (await marked([second])).results[0].marks[3];
  const decisions = { marks: { [slot]: { points: 6, comment: "" } }, chosen: [] };
  write("kept.json", privateFile(ASSIGNMENT, { pile: { handIns: [], problems: [] }, decisions }));
  write("canvas.csv", "Student,ID,SIS Login ID,Section,HW (5)\nPoints Possible,,,,15\nB,9,2,A,\n");
  const { stdout, stderr } = mark(
    "kept.json",
    "class",
    "--fill",
    "canvas.csv",
    "--column",
    "hw",
    "--lang",
    "zh",
  );
  assert.match(stdout, /\nB,9,2,A,10\n$/);
  assert.match(stderr, /已填入 1 人/);
});

test("a slip is named, and nothing is overwritten", () => {
  const slips = [
    [["class/a.json", "class"], /not an assignment's private file/],
    [["key.json", "absent"], /there is no absent/],
    [["key.json", "class/c.json"], /none of these is a hand-in/],
    [["key.json", "class", "--out", "key.json"], /would overwrite key.json/],
    [["key.json", "class", "--out", "class/a.json"], /would overwrite class.a.json/],
    [["key.json", "class", "--fill", "key.json"], /neither a gradebook/],
  ];
  for (const [words, message] of slips) {
    const { status, stderr } = mark(...words);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  assert.equal(read("key.json"), privateFile(ASSIGNMENT));
});

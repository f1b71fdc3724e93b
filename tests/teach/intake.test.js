import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { zipSync } from "fflate";
import { pack } from "../../web/teach/activity/code.ts";
import { joined, readHandIns } from "../../web/teach/marking/intake.ts";
import { privateFile, readPrivateFile } from "../../web/teach/marking/private-file.ts";
import { ASSIGNMENT, fileOf, handIn, marked, rightWork } from "./support.js";

const right = (id) => handIn(id, rightWork(id));
const linkOf = async (done) =>
  `https://school.example/en/activity.html#activity=${await pack(done)}`;
const zipOf = (name, files, options) => ({
  name,
  bytes: zipSync(Object.fromEntries(files.map((file) => [file.name, file.bytes])), options),
});

test("the zips of Canvas and Moodle are read: files, links, typed text and inner zips", async () => {
  const link = await linkOf(right("2"));
  const canvas = zipOf("submissions.zip", [
    fileOf("liming_101_9001_Week-1.json", right("1")),
    fileOf("roejane_LATE_102_link.html", `<meta content="0; url=${link}"><a href="${link}">a</a>`),
    zipOf("doejohn_103_9003_work.zip", [fileOf("x_999_assignsubmission_.json", right("3"))]),
    fileOf("__MACOSX/._liming", "resource fork"),
  ]);
  const moodle = zipOf("LM-Week 1-7.zip", [
    fileOf(
      "王芳_44_assignsubmission_file/作业.json",
      `\ufeff${JSON.stringify(right("4"), null, 2)}`,
    ),
    fileOf(
      "Ana Paz_45_assignsubmission_onlinetext/onlinetext.html",
      `<p>${await linkOf(right("5"))}</p>`,
    ),
    fileOf("Bo Ek_46_assignsubmission_file_w.json", right("6")),
  ]);
  const { results, problems, totals } = await marked([canvas, moodle]);
  assert.deepEqual([problems, totals], [[], [7, 7, 7, 7, 7, 7]]);
  assert.deepEqual(
    results.map(({ handIn, handIns }) => [handIn.account, handIns.length].join()),
    ["canvas:101,1", "canvas:102,1", "canvas:103,1", "moodle:44,1", "moodle:45,1", "moodle:46,1"],
  );
});

test("each bad file is named with its cause, and the rest are marked", async () => {
  const { totals, problems } = await marked([
    fileOf("cut.json", JSON.stringify(right("2")).slice(0, -40)),
    fileOf("cut.txt", (await linkOf(right("2"))).slice(0, -9)),
    fileOf("empty.json", ""),
    fileOf("broken.zip", "PK, and no more"),
    fileOf("essay.pdf", "%PDF-1.7"),
    fileOf("key.json", privateFile(ASSIGNMENT)),
    fileOf("week2.json", { ...right("3"), id: "week2", title: "Week 2" }),
    fileOf("nobody.json", { ...right("4"), student: { name: "A", id: " " } }),
    zipOf("big.zip", [{ name: "zeros.json", bytes: new Uint8Array(6_000_000) }]),
    right("1"),
  ]);
  assert.deepEqual(totals, [7]);
  assert.deepEqual(Object.fromEntries(problems.map(({ source, reason }) => [source, reason])), {
    ...{ "cut.json": "damaged", "cut.txt": "damaged", "empty.json": "damaged" },
    ...{ "broken.zip": "damaged", "essay.pdf": "notHandIn", "key.json": "notHandIn" },
    ...{ "week2.json": "otherAssignment", "nobody.json": "noId", "big.zip/zeros.json": "tooLarge" },
  });
});

test("one broken entry of a zip costs no other", async () => {
  const zip = zipOf("all.zip", [fileOf("a.json", right("1")), fileOf("b.json", right("2"))]);
  // The first entry's data begins after its 30-byte header and its name; block type 3 does not exist.
  zip.bytes[30 + "a.json".length] = 0b111;
  const { results, problems } = await marked([zip]);
  assert.deepEqual(
    results.map(({ id }) => id),
    ["2"],
  );
  assert.deepEqual(problems, [{ source: "all.zip/a.json", reason: "damaged" }]);
});

test("the same files dropped again, even in a renamed zip, add nothing", async () => {
  const files = [fileOf("li_1_2_a.json", right("1"))];
  const [first, again] = await Promise.all(
    ["all.zip", "all (1).zip"].map((name) => readHandIns([zipOf(name, files)], ASSIGNMENT)),
  );
  assert.equal(joined(first, again).handIns.length, 1);
});

test("any bytes at all are either a hand-in or a listed problem", async () => {
  const sound = zipOf("a.zip", [fileOf("a.json", right("1"))]).bytes;
  const spoilt = fc.tuple(fc.nat(sound.length - 1), fc.nat(255)).map(([i, b]) => sound.with(i, b));
  const property = fc.asyncProperty(fc.oneof(spoilt, fc.uint8Array()), async (bytes) => {
    const { handIns, problems } = await readHandIns([{ name: "a.zip", bytes }], ASSIGNMENT);
    assert.ok(handIns.length + problems.length > 0);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("only a private file is taken as the key", () => {
  assert.deepEqual(readPrivateFile(privateFile(ASSIGNMENT)).assignment, ASSIGNMENT);
  assert.equal(
    readPrivateFile(JSON.stringify({ ...right("1"), steps: ASSIGNMENT.steps })),
    "notPrivate",
  );
  assert.equal(readPrivateFile(JSON.stringify({ ...right("1"), work: undefined })), "notPrivate");
  assert.equal(readPrivateFile(privateFile({ ...ASSIGNMENT, purpose: "practice" })), "practice");
});

test("a folder or a class's zip that is named like an upload is taken for no account", async () => {
  const files = ["1", "2", "3"].map((id) => fileOf(`${id}.json`, right(id)));
  const inFolder = fileOf("stat_101_2026_spring/4.json", right("4"));
  const { results } = await marked([zipOf("stat_101_2026_week1.zip", files), inFolder]);
  assert.deepEqual(
    results.map(({ handIn }) => handIn.account),
    [null, null, null, null],
  );
});

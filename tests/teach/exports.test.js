// The columns and rows of these files follow Canvas's lib/gradebook_importer.rb, and Moodle's
// mod/assign/gradingtable.php and feedback/offline/importgradeslib.php.
import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { feedbackPages } from "../../web/teach/marking/feedback.tsx";
import { fillSheet, likelyColumn } from "../../web/teach/marking/fill-sheet.ts";
import { gradebook } from "../../web/teach/marking/gradebook.ts";
import { readSheet } from "../../web/teach/marking/sheet.ts";
import { renderProse } from "../../web/teach/prose/render.ts";
import { ASSIGNMENT, attempt, bestLine, fileOf, handIn, marked, rightWork, t } from "./support.js";

const cellsOf = (csv) => Papa.parse(csv, { skipEmptyLines: true }).data;
const by = (name, id, work = rightWork(id)) => handIn(id, work, { student: { name, id } });

async function filled(text, given) {
  const { results } = await marked(given);
  const sheet = readSheet(fileOf("", text).bytes);
  const { remarks, ...rest } = fillSheet(sheet, likelyColumn(sheet, "Week 1"), ASSIGNMENT, results);
  return { ...rest, remarks: remarks.map(({ code, who }) => `${code} ${who}`) };
}

test("the gradebook keeps names and ids as they are, and runs nothing", async () => {
  const students = [
    ["王小明", "00123"],
    ['Roe, "Jo"', "2024001"],
    ["=HYPERLINK(1)", "202400100200300400"],
    ["-2+3", "12E3"],
    ["@x", '=1"&A1'],
    ["Mar", "MAR12"],
  ];
  const { results } = await marked(students.map(([name, id]) => by(name, id)));
  const csv = gradebook(ASSIGNMENT, results, t);
  assert.ok(csv.startsWith("\ufeffStudent id,Name,Step 1 (1),"));
  const rows = cellsOf(csv).slice(1);
  assert.deepEqual(Object.fromEntries(rows.map(([id, name]) => [id, name])), {
    '="00123"': "王小明",
    2024001: 'Roe, "Jo"',
    '="202400100200300400"': "'=HYPERLINK(1)",
    '="12E3"': "'-2+3",
    "'=1\"&A1": "'@x",
    '="MAR12"': "Mar",
  });
  for (const row of rows) assert.deepEqual(row.slice(2), ["1", "2", "4", "0", "7", "0", ""]);
});

const CANVAS = `\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (71),Week 1 (72),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,30.00,(read only)
"Li, Ming",101,00123,mli,A,9.00,,90.00
"Roe, Jane",102,,JROE@school.example,A,,,
"Doe, John",103,777,jdoe,A,,EX,
"Paz, Ana",104,101,apaz,B,,12.00,
"Ek, Bo",105,555,bek,B,,,
"Ng, Al",106,556,ang,B,,3.00,
`;

test("a Canvas gradebook gets scaled totals in its column, and nothing else changes", async () => {
  const { text, remarks } = await filled(CANVAS, [
    by("李明", "00123"),
    by("Jane", "jroe", { pick: attempt("o1") }),
    by("John", "777"),
    by("Ana", "101", { why: attempt("Still to be marked.") }),
    fileOf("ekbo_105_9_w.json", by("Bo", "5555", {})),
    by("Visitor", "999"),
  ]);
  // 7 and 4 points of 15 are 14 and 8 of 30.
  const expected = cellsOf(CANVAS);
  for (const [row, grade] of [
    [3, "14"],
    [4, "8"],
    [7, "0"],
  ])
    expected[row][6] = grade;
  assert.deepEqual(cellsOf(text), expected);
  assert.ok(text.startsWith("\ufeffStudent,ID"));
  assert.deepEqual(remarks, [
    "excused Doe, John",
    "unfinished Paz, Ana",
    "byAccount Ek, Bo (5555)",
    "noHandIn Ng, Al",
    "noRow Visitor (999)",
  ]);
});

test("Canvas with semicolons and split names gets a new column, with decimal commas", async () => {
  const sheet =
    "LastName;FirstName;ID;SIS Login ID;Section;Quiz (71)\r\nPoints Possible;;;;;10,00\r\nLi;Ming;101;123;A;9,50\r\n";
  const { results } = await marked([by("Li", "00123")]);
  const read = readSheet(fileOf("", sheet).bytes);
  const { text } = fillSheet(read, undefined, ASSIGNMENT, [{ ...results[0], total: 6.5 }]);
  assert.equal(
    text,
    "LastName;FirstName;ID;SIS Login ID;Section;Quiz (71);Week 1\r\nPoints Possible;;;;;10,00;15\r\nLi;Ming;101;123;A;9,50;6,5\r\n",
  );
});

const WORKSHEETS = {
  English: [
    `Identifier,"Full name","ID number","Email address",Department,Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Online text","Last modified (grade)","Feedback comments"
"Participant 44","Li Ming",00123,li@school.example,12,"Submitted for grading",,100.00,Yes,"Monday, 2 March 2026, 9:00 AM","a
b",-,`,
    [6, "46.67"],
  ],
  "Chinese, with no id": [
    `\ufeff标识符,全名,电子邮件地址,状态,成绩,最高成绩,可以更改成绩,最后修改（提交）,最后修改（成绩）,评语
参与者44,李明,li@school.example,已提交,3.00,15.00,是,2026年03月2日,-,`,
    [4, "7"],
  ],
  "German, anonymous and with a workflow": [
    `ID,Status,Bewertung,Bestwertung,Status des Bewertungsworkflows,Bewertung kann geändert werden,Zuletzt geändert (Bewertung)
Teilnehmer/in44,Zur Bewertung abgegeben,,"10,00",Unbewertet,Ja,-`,
    [2, "4,67"],
  ],
};
for (const [language, [sheet, [column, grade]]] of Object.entries(WORKSHEETS)) {
  test(`a Moodle worksheet is filled: ${language}`, async () => {
    const given = fileOf("Li_44_assignsubmission_file/w.json", by("Ming", "00123"));
    const expected = cellsOf(sheet);
    expected[1][column] = grade;
    assert.deepEqual(cellsOf((await filled(sheet, [given])).text), expected);
  });
}

const NO_IDS = `Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade)
Participant 1,Li Ming,Submitted,,15.00,Yes,-
Participant 2,Jane Roe,Submitted,,15.00,Yes,-
Participant 3,Wang Fang,Submitted,,15.00,Yes,-
Participant 4,Wang Fang,Submitted,,15.00,Yes,-`;
const gradesIn = ({ text }) =>
  cellsOf(text)
    .slice(1)
    .map((row) => row[3]);

test("uploading a friend's file, even first, earns one's own row nothing", async () => {
  const upload = (n) => fileOf(`x_${n}_assignsubmission_file/w.json`, by("Ming Li", "1"));
  assert.deepEqual(gradesIn(await filled(NO_IDS, [upload(2), upload(1)])), ["7", "", "", ""]);
});

test("an id mistyped as a classmate's fills the row of whoever uploaded it", async () => {
  const { text, remarks } = await filled(CANVAS, [fileOf("ekbo_105_9_w.json", by("Bo", "556"))]);
  const expected = cellsOf(CANVAS);
  expected[7][6] = "14";
  assert.deepEqual(cellsOf(text), expected);
  assert.ok(remarks.includes("byAccount Ek, Bo (556)") && remarks.includes("noHandIn Ng, Al"));
});

test("namesakes are never guessed between", async () => {
  const result = await filled(NO_IDS, [by("Wang Fang", "3"), by("Ming Li", "1")]);
  assert.deepEqual(gradesIn(result), ["7", "", "", ""]);
  assert.ok(result.remarks.includes("noRow Wang Fang (3)"));
});

test("any other file is refused with the reason", () => {
  const scale = NO_IDS.replaceAll("15.00", '"Fail\nPass"');
  for (const text of ["", "a,b\n1,2", scale])
    assert.equal(readSheet(fileOf("", text).bytes), "notSheet");
  assert.equal(readSheet(Uint8Array.of(0xb1, 0xea, 0xca, 0xb6)), "notUtf8");
});

test("a feedback page has this student's answers, and their text stays text", async () => {
  const hostile = "<img src=x onerror=alert(1)> **b**";
  const work = { slope: attempt("9"), why: attempt(hostile) };
  const { results, arrange } = await marked([by(hostile, "../A.1", work), by(hostile, "A-1")]);
  const context = { assignment: ASSIGNMENT, arrange, render: renderProse, language: "en", t };
  const pages = new Map(feedbackPages(results, context));
  assert.deepEqual(
    [...pages.keys()].map((name) => /^[\w-]+\.html$/.test(name)),
    [true, true],
  );
  const html = [...pages.values()].find((page) => page.includes("../A.1"));
  assert.ok(html.includes(`${Number(bestLine("../A.1")[1].toPrecision(5))} (± 0.0219%)`));
  assert.ok(html.includes("Total so far: 0 / 15") && html.includes("<em>bowl</em>"));
  assert.ok(html.includes("&lt;img src=x onerror=alert(1)> **b**"));
  assert.doesNotMatch(html, /<img|<script|A-1/);
});

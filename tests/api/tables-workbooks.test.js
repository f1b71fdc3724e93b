import assert from "node:assert/strict";
import { test } from "node:test";
import { readTable } from "linlab";
import { refusal } from "./support.js";
import { workbook } from "./workbook.js";

const read = (book, options) => readTable(book, { name: "book.xlsx", ...options });
const columnsOf = async (book, options) => (await read(book, options)).columns;

const ROWS = [
  ["dose", "plot"],
  [0.5, "north"],
  [2, "south"],
];
const COLUMNS = { dose: [0.5, 2], plot: ["north", "south"] };

/** The one column of a sheet that shows these stored numbers in this format. */
async function shown(values, format, settings, options) {
  const rows = [["x"], ...values.map((value) => [{ value, format }])];
  return (await columnsOf(workbook({ rows }, settings), options)).x;
}

test("a title, numbers as text and a second sheet", async () => {
  const Trial = [["Trial of 2024"], [], ["dose", " plot"], [0.5, "north"], [], ["2", "south"]];
  const book = workbook({ Empty: [], Trial, Other: [["x"], [1]] });
  assert.deepEqual(await read(book), {
    columns: COLUMNS,
    notes: [
      { code: "several-sheets", sheet: "Trial", sheets: ["Trial", "Other"] },
      { code: "skipped-rows", kind: "title", lines: [1], text: "Trial of 2024" },
    ],
  });
  assert.deepEqual(await columnsOf(book, { sheet: "Other" }), { x: [1] });
  await assert.rejects(read(book, { sheet: "None" }), { option: "sheet" });
  await assert.rejects(read(Buffer.from("x\n1")), refusal("unreadable-file", /workbook/));
});

test("charts, notes and hidden sheets are passed over", async () => {
  const book = workbook({
    Chart: { isChart: true },
    Old: {
      state: "hidden",
      rows: [
        ["a", "b"],
        [1, 2],
      ],
    },
    Notes: [["About this file"], ["Ask the farm"]],
    Data: ROWS,
  });
  assert.deepEqual(await columnsOf(book), COLUMNS);
  assert.deepEqual(await columnsOf(book, { sheet: "Old" }), { a: [1], b: [2] });
});

test("cells need no references", async () => {
  const rows = ROWS.map((cells) => [null, ...cells]);
  assert.deepEqual(await columnsOf(workbook({ rows }, { references: false })), COLUMNS);
});

test("dates are days since 1970 in either date system", async () => {
  // Excel shows 45717 as 1 March 2025, and 44255 as that day when it counts from 1904.
  for (const format of [14, 22, 31, "dd/mm/yyyy", 'yyyy"年"m"月"d"日"', "[$-409]mmm-yy;@"]) {
    assert.deepEqual(await shown([45717, 45718.5], format), [20148, 20149.5]);
  }
  for (const date1904 of ["1", "true"]) {
    assert.deepEqual(await shown([44255], 14, { date1904 }), [20148]);
  }
});

test("times and durations are hours, or text as the sheet shows them", async () => {
  assert.deepEqual(await shown([0.1, 0], 20), [2.4, 0]);
  assert.deepEqual(await shown([1.5, 0.25], "[h]:mm", { date1904: "1" }), [36, 6]);
  const asText = { types: { x: "text" } };
  assert.deepEqual(await shown([0.1, 1.5], 46, {}, asText), ["02:24:00", "36:00:00"]);
});

test("other formats leave numbers alone, but for leading zeros", async () => {
  for (const format of [9, '0.0" days"', "[Red]0.00", "0.00E+00", "0\\ \\m", "General"]) {
    assert.deepEqual(await shown([0.125, 40], format), [0.125, 40]);
  }
  assert.deepEqual(await shown([123, 45678], "00000"), ["00123", "45678"]);
});

test("shared and rich text, formulas, errors and truth values", async () => {
  const strings =
    "<si><r><t>R&amp;</t></r><r><t>D</t></r></si><si><t>東京</t><rPh><t>トウキョウ</t></rPh></si>";
  const cells = (...all) => all.map((xml) => ({ xml }));
  const rows = [
    ["k", "x", "ok"],
    cells('t="s"><v>0</v>', "><f>1+1</f><v>2</v>", 't="b"><v>1</v>'),
    cells('t="s"><v>1</v>', 't="e"><v>#SPILL!</v>', 't="b"><v>0</v>'),
  ];
  assert.deepEqual(await columnsOf(workbook({ rows }, { strings })), {
    k: ["R&D", "東京"],
    x: [2, null],
    ok: ["TRUE", "FALSE"],
  });
});

test("a yearbook's table: merged cells, a unit, a total on top and a source", async () => {
  const rows = [
    ["表 3 粮食产量"],
    [null, null, null, "单位：万吨"],
    ["区域", "省份", "产量"],
    [null, null, "小麦", "玉米"],
    ["合计", null, 60, 14],
    ["华北", "河北", 10, 2],
    [null, "山西", 20, 5],
    ["华东", "山东", 30, 7],
    ["资料来源：统计年鉴"],
  ];
  const merges = ["A1:D1", "A3:A4", "B3:B4", "C3:D3", "A6:A7"];
  const { columns, notes } = await read(workbook({ 表: { rows, merges } }));
  assert.deepEqual(columns, {
    区域: ["华北", "华北", "华东"],
    省份: ["河北", "山西", "山东"],
    小麦: [10, 20, 30],
    玉米: [2, 5, 7],
  });
  assert.deepEqual(notes.at(-1), { code: "filled-cells", column: "区域", line: 7 });
});

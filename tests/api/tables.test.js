import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { readTable } from "linlab";
import Papa from "papaparse";
import { refusal } from "./support.js";

const read = (text, options) => readTable(Buffer.from(text), options);
const columnsOf = async (text, options) => (await read(text, options)).columns;

const CLEAN = { dose: [0.5, 1200.25, -3], plot: ["north", "south", "north"] };
const SAVINGS = {
  plain: "dose,plot\n0.5,north\n1200.25,south\n-3,north\n",
  "semicolons and decimal commas": "dose;plot\n0,5;north\n1200,25;south\n-3;north",
  tabs: "dose\tplot\n0.5\tnorth\n1200.25\tsouth\n-3\tnorth",
  "a BOM and CRLF": "\ufeffdose,plot\r\n0.5,north\r\n1200.25,south\r\n-3,north\r\n",
  "mixed line ends": "dose,plot\r0.5,north\n1200.25,south\r\n-3,north\r",
  quotes: '"dose","plot"\n"0.5","north"\n"1200.25","south"\n"-3","north"',
  "blank rows": "\ndose,plot\n\n0.5,north\n,\n1200.25,south\n-3,north\n,\n\n",
  "a title": "Trial of 2024\n\ndose,plot\n0.5,north\n1200.25,south\n-3,north",
  "a padded title": "Trial of 2024;\ndose;plot\n0,5;north\n1200,25;south\n-3;north",
  "padded cells": " dose , plot\n  0.5, north \n1200.25 ,south\n\u00a0-3,north",
  "thousands commas": 'dose,plot\n0.5,north\n"1,200.25",south\n-3,north',
  "thousands points": "dose;plot\n0,5;north\n1.200,25;south\n-3;north",
  "thousands spaces and a true minus": "dose;plot\n0,5;north\n1\u202f200,25;south\n−3;north",
  "trailing delimiters": "dose,plot,\n0.5,north,\n1200.25,south,\n-3,north,",
  "Excel's sep line": "sep=|\ndose|plot\n0.5|north\n1200.25|south\n-3|north",
  "prices and a debit": 'dose,plot\n$0.50,north\n"$1,200.25",south\n($3.00),north',
  "euros and a trailing minus": "dose;plot\n0,5 €;north\n1.200,25 €;south\n3- €;north",
  percentages: "dose,plot\n50%,north\n120025%,south\n-300%,north",
  exponents: "dose,plot\n5E-01,north\n+1.20025e3,south\n-3.,north",
};
for (const [way, text] of Object.entries(SAVINGS)) {
  test(`a table saved with ${way}`, async () => assert.deepEqual(await columnsOf(text), CLEAN));
}

test("missing cells are null and counted, never 0", async () => {
  const { columns, notes } = await read("x,y\n1,NA\n2,?\n3,\n4,#DIV/0!\n5,0");
  assert.deepEqual(columns.y, [null, null, null, null, 0]);
  assert.deepEqual(notes, [{ code: "missing-cells", column: "y", count: 4 }]);
});

test("Chinese, in UTF-8 or in a named encoding", async () => {
  assert.deepEqual(await columnsOf("剂量,地块\n１.５,北"), { 剂量: [1.5], 地块: ["北"] });
  const gb18030 = [0xbc, 0xc1, 0xc1, 0xbf, ...Buffer.from("\n2")];
  await assert.rejects(read(gb18030), refusal("unreadable-file", /not utf-8/));
  assert.deepEqual(await columnsOf(gb18030, { encoding: "gb18030" }), { 剂量: [2] });
  const utf16 = Buffer.from("\ufeffx\n2", "utf16le");
  await assert.rejects(read(utf16), refusal("unreadable-file", /not utf-8/));
  assert.deepEqual(await columnsOf(utf16, { encoding: "utf-16le" }), { x: [2] });
});

test("a stray word is named, and the reader settles the column's type", async () => {
  const text = "x,y\n1,07\n2,ten\n3,9";
  await assert.rejects(read(text), { code: "mixed-column", column: "y", row: 3 });
  assert.deepEqual((await columnsOf(text, { types: { y: "number" } })).y, [7, null, 9]);
  assert.deepEqual((await columnsOf(text, { types: { y: "text" } })).y, ["07", "ten", "9"]);
});

test("a number that reads two ways is named, and the reader settles the mark", async () => {
  const text = "x;y\n1;1,250\n2;3,500";
  await assert.rejects(read(text), { code: "ambiguous-number", column: "y", row: 2 });
  assert.deepEqual((await columnsOf(text, { decimal: "," })).y, [1.25, 3.5]);
  assert.deepEqual((await columnsOf(text, { decimal: "." })).y, [1250, 3500]);
});

const FAULTS = {
  "an empty file": ["", { code: "no-rows" }],
  "a header alone": ["x,y\n", { code: "no-rows" }],
  "a number past the doubles": ["x\n1\n1e999", { code: "mixed-column", row: 3 }],
  "a short row": ["x,y,z\n1,2,3\n4,5\n6,7,8", { code: "ragged-columns", row: 3 }],
  "an open quote": ['x,y\n1,"a\n2,b', { code: "unreadable-file", row: 2 }],
  "a change of currency": ["x,y\n1,$5\n2,€6", { code: "mixed-column", column: "y", row: 3 }],
  "a lone percent sign": ["x,y\n1,5\n2,6\n3,7%", { code: "mixed-column", column: "y", row: 4 }],
  "too many columns": [`${"x,".repeat(2000)}y\n${"1,".repeat(2000)}1`, { code: "too-large" }],
};
for (const [fault, [text, error]] of Object.entries(FAULTS)) {
  test(`${fault} is refused`, () => assert.rejects(read(text), error));
}

test("a file past 100 MB is refused", () =>
  assert.rejects(readTable(new Uint8Array(100_000_001)), refusal("too-large", /100 MB/)));

test("__proto__ is only a name", async () => {
  assert.deepEqual(Object.entries(await columnsOf("__proto__\n1")), [["__proto__", [1]]]);
});

test("a file past 20 million cells is refused before its cells are read", async () => {
  const row = `${"1,".repeat(1999)}1\n`;
  // Reading would stop at the short row, with another error.
  const text = `${"x,".repeat(1999)}y\n${row.repeat(200)}1,2\n${row.repeat(9805)}`;
  await assert.rejects(read(text), refusal("too-large", /20 million/));
});

const IDLE_OPTIONS = [
  [{ types: { z: "text" } }, { code: "unknown-column", option: "types", column: "z" }],
  [{ sheet: "Trial" }, { code: "invalid-option", option: "sheet" }],
  [{ skip: [9] }, { code: "invalid-option", option: "skip" }],
  [{ keep: [1] }, { code: "invalid-option", option: "keep" }],
  [{ header: 9 }, { code: "invalid-option", option: "header" }],
  [{ header: true }, { code: "invalid-option", option: "header" }],
  [{ dateOrder: "ydm" }, { code: "invalid-option", option: "dateOrder" }],
  [{ separator: ";" }, { code: "invalid-option", option: "separator" }],
  [
    { name: "a.xlsx", encoding: "gbk" },
    { code: "invalid-option", option: "encoding" },
  ],
  [
    { name: "a.xlsx", delimiter: ";" },
    { code: "invalid-option", option: "delimiter" },
  ],
];
for (const [options, error] of IDLE_OPTIONS) {
  test(`${JSON.stringify(options)} is refused by name`, () =>
    assert.rejects(read("x,y\n1,2\n3,5", options), error));
}

test("any numbers and labels come back as they were written", async () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const label = fc.stringMatching(/^k[a-z,;|"\t\n 北]*z$/);
  const rows = fc.array(fc.tuple(number, label), { minLength: 1 });
  const property = fc.asyncProperty(
    rows,
    fc.constantFrom(",", ";", "\t"),
    async (data, delimiter) => {
      const text = Papa.unparse([["x", "k"], [0.5, "kz"], ...data], { delimiter });
      const { x, k } = await columnsOf(text);
      assert.deepEqual(
        data.map((_, i) => [x[i + 1], k[i + 1]]),
        data,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300, endOnFailure: true });
});

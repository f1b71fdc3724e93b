import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { readTable } from "linlab";

/** Reads these cells as the column x, beside a column of numbers. */
async function read(cells, options, name = "x") {
  const text = [`${name};n`, ...cells.map((cell, i) => `${cell};${i % 2}`)].join("\n");
  const { columns, notes } = await readTable(Buffer.from(text), options);
  return { values: columns[name], notes };
}
const valuesOf = async (...given) => (await read(...given)).values;

// 15 March 2025 is 55 years of 365 days, 14 leap days and 73 more days after 1 January 1970.
const DAY = 55 * 365 + 14 + 73;
const DATES = [
  [DAY, "2025-03-15|2025/3/15|2025.03.15|15/03/2025|3/15/2025|15.3.2025|15-03-2025|3/15/25"],
  [DAY, "15 Mar 2025|March 15th, 2025|15-Mar-25|15MAR2025|Sat, 15 Mar 2025|15. März 2025"],
  [DAY, "2025年3月15日|２０２５年３月１５日|2025年03月15日 星期六"],
  [DAY - 14, "2025-03|Mar 2025|2025年3月|03/2025|01.03.2025"],
  [DAY + 0.75, "2025-03-15 18:00|2025-03-15T18:00:00.000Z|3/15/2025 6:00 PM|15.03.2025, 18:00"],
  [DAY + 0.75, "2025-03-15T23:30+05:30|2025-03-15 13:00:00 -0500|2025年3月15日 下午6:00"],
];
for (const [days, spellings] of DATES) {
  test(`${spellings} are day ${days}`, async () => {
    for (const spelling of spellings.split("|")) {
      const notes = [{ code: "dates", column: "x", hasTime: days % 1 > 0 }];
      assert.deepEqual(await read([spelling]), { values: [days], notes }, spelling);
    }
  });
}

test("the order of day and month is asked for, unless some date shows it", async () => {
  const error = { code: "ambiguous-date", option: "dateOrder", column: "x", row: 3 };
  const cells = ["03/03/2025", "01/03/2025"];
  await assert.rejects(read(cells), error);
  assert.deepEqual(await valuesOf(cells, { dateOrder: "dmy" }), [DAY - 12, DAY - 14]);
  assert.deepEqual(await valuesOf(cells, { dateOrder: "mdy" }), [DAY - 12, DAY - 71]);
  assert.deepEqual(await valuesOf(["01/03/2025", "15/03/2025"]), [DAY - 14, DAY]);
  await assert.rejects(read(["25/03/01", "25/03/15"]), { code: "ambiguous-date" });
  const { columns } = await readTable(Buffer.from("from,to\n3/1/2025,3/15/2025"));
  assert.deepEqual(columns, { from: [DAY - 14], to: [DAY] });
});

test("a day that the calendar lacks is named", async () => {
  for (const stray of ["2025-02-30", "soon"]) {
    await assert.rejects(read(["2025-03-15", stray]), { code: "mixed-column", row: 3 });
  }
  await assert.rejects(read(["15/03/2025", "03/15/2025"], { dateOrder: "dmy" }), { row: 3 });
});

test("a bare number is a date only where the name or the type says so", async () => {
  assert.deepEqual(await valuesOf(["20250315"]), [20250315]);
  assert.deepEqual(await valuesOf(["45731"], {}, "order_date"), [DAY]);
  assert.deepEqual(await valuesOf([DAY], {}, "date"), [DAY]);
  for (const name of ["sales per day", "sales to date", "update"]) {
    assert.deepEqual(await valuesOf(["45731"], {}, name), [45731]);
  }
  assert.deepEqual(await valuesOf(["20250315"], {}, "日期"), [DAY]);
  assert.deepEqual(await valuesOf(["20250315"], { types: { x: "date" } }), [DAY]);
});

const CHANGED = [
  [["09:30", "2:15 pm", "00:00"], [9.5, 14.25, 0], { code: "times" }],
  [["5 kg", "7.5kg"], [5, 7.5], { code: "unit", unit: "kg" }],
  [["10456", "00123"], ["10456", "00123"], { code: "identifiers" }],
  [['="007"', "12"], ["007", "12"], { code: "identifiers" }],
  [
    ["9007199254740993", "11010119900307001X"],
    ["9007199254740993", "11010119900307001X"],
    { code: "identifiers" },
  ],
  [
    ["1", ".", "-", "#SPILL!", "Err:502"],
    [1, null, null, null, null],
    { code: "missing-marks", marks: [".", "-"], line: 3 },
  ],
  [
    ["yes", "Yes", "No", "YES", "Yes"],
    ["Yes", "Yes", "No", "Yes", "Yes"],
    { code: "merged-levels", level: "Yes", spellings: ["yes", "YES"], line: 2 },
  ],
  [
    ["F", "M", "m"],
    ["F", "M", "M"],
    { code: "merged-levels", level: "M", spellings: ["m"], line: 4 },
  ],
];
for (const [cells, expected, note] of CHANGED) {
  test(`${cells} are read with the note ${note.code}`, async () => {
    const { values, notes } = await read(cells);
    assert.deepEqual(values, expected);
    assert.deepEqual(notes[0], { column: "x", ...note });
  });
}

const LABELS = [
  "+|-|+",
  "Na|K|Nan",
  "1.2.10|1.3.11",
  "2010-11|2011-12",
  "1:10|1:20",
  "5A|6A",
  "May|June",
  "1-5|6-10",
  "a|b|1.50",
];
for (const labels of LABELS) {
  test(`${labels} stay as typed`, async () =>
    assert.deepEqual(await read(labels.split("|")), { values: labels.split("|"), notes: [] }));
}

test("where letter case may carry meaning, it is asked about", async () => {
  for (const cells of [
    ["A", "a", "B"],
    ["AA", "Aa", "aa"],
    ["AaBb", "aabb", "AABB"],
  ]) {
    const error = { code: "ambiguous-case", option: "letterCase", column: "x", row: 3 };
    await assert.rejects(read(cells), error);
    assert.deepEqual(await valuesOf(cells, { letterCase: "keep" }), cells);
    assert.equal((await valuesOf(cells, { letterCase: "merge" }))[1], cells[0]);
  }
});

test("any plain number is the double that JavaScript reads", async () => {
  const number = fc.stringMatching(/^-?(0|[1-9][0-9]{0,14})\.[0-9]{1,20}$/);
  const property = fc.asyncProperty(
    fc.array(number),
    fc.constantFrom(".", ","),
    async (some, mark) => {
      const cells = ["0.5", ...some];
      const values = await valuesOf(cells.map((cell) => cell.replace(".", mark)));
      assert.deepEqual(values, cells.map(Number));
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 300 });
});

test("any day comes back from the way that a locale writes it", async () => {
  const ways = { "en-US": "mdy", "en-GB": "dmy", de: "dmy", fr: "dmy", es: "dmy", zh: "ymd" };
  const property = fc.asyncProperty(
    fc.array(fc.integer({ min: -25_000, max: 40_000 }), { minLength: 1 }),
    fc.constantFrom(...Object.entries(ways)),
    fc.constantFrom("numeric", "2-digit", "short", "long"),
    async (days, [locale, dateOrder], month) => {
      const style = { year: "numeric", month, day: "numeric", timeZone: "UTC" };
      const cells = days.map((day) => new Date(day * 86_400_000).toLocaleDateString(locale, style));
      assert.deepEqual(await valuesOf(cells, { dateOrder }), days);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 200 });
});

test("a message or a note quotes numbers as the file spells them", async () => {
  const text = (...lines) => Buffer.from(lines.join("\r\n"));
  const days = ["day,x", "2025-03-15,0.5", "", "2025-03-16,0.25", "1.5e-3,0.75"];
  await assert.rejects(readTable(text(...days)), { code: "mixed-column", message: /"1\.5e-3"/ });

  const rows = ["name,x", '"a\nb",1.0e-3', "c,2.0e-3", "d,4.50e-3"];
  const quoted = async (...given) => (await readTable(...given)).notes.map((note) => note.text);
  assert.deepEqual(await quoted(text(...rows, "Total,7.50e-3")), ["Total, 7.50e-3"]);
  assert.deepEqual(await quoted(text(...rows), { skip: [5] }), ["d, 4.50e-3"]);
  await assert.rejects(readTable(text(...rows, "Total,6.50e-3")), {
    code: "ambiguous-total",
    message: /"Total, 6\.50e-3"/,
  });
});

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { readTable } from "linlab";

const read = (text, options) => readTable(Buffer.from(text), options);
const columnsOf = async (text, options) => (await read(text, options)).columns;
const skippedBy = ({ notes }) =>
  Object.fromEntries(notes.filter(({ kind }) => kind).map(({ kind, lines }) => [kind, lines]));

const HEAD = "plot,dose,yield\n";
const [TOP, BOTTOM] = ["a,1,10.5\nb,2,12\n", "c,3.5,15\nd,5,19\n"];
const TABLE = HEAD + TOP + BOTTOM;
const NUMBERS = { dose: [1, 2, 3.5, 5], yield: [10.5, 12, 15, 19] };
const COLUMNS = { plot: ["a", "b", "c", "d"], ...NUMBERS };
const PAIRS = "1,10.5\n2,12\n3.5,15\n5,19\n";

const DRESSED = [
  [`Trial, north farm, spring\n${TABLE}`, { title: [1] }],
  [`"Best" plots\n${TABLE}`, { title: [1] }],
  [`Site,North,\nDate,2025-03-01,\n\n${TABLE}`, { title: [1, 2] }],
  [`Run:,4\nOperator:,Li\n${TABLE}`, { title: [1, 2] }],
  [`田间试验,,\n2025年3月1日,,\n,,单位：吨\n${TABLE}`, { title: [1, 2, 3] }],
  [["```csv\n", TABLE, "```"].join(""), { rule: [1, 7] }],
  [`Details,Values,\n${TABLE}`, { title: [1] }],
  [`# one, "two\n# a, b, c\n${HEAD}${TOP}# rain\n${BOTTOM}# end`, { comment: [1, 2, 6, 9] }],
  [`${HEAD},kg,t/ha\n${TOP}${BOTTOM}`, { units: [2] }],
  [`${HEAD}单位,千克,吨/公顷\n${TOP}${BOTTOM}`, { units: [2] }],
  [`${HEAD}-,(per plot),[dry]\n${TOP}${BOTTOM}`, { units: [2] }],
  [`${HEAD},kg,t\n${TOP}${HEAD},kg,t\n${BOTTOM}`, { units: [2, 6], header: [5] }],
  [`${HEAD}North:\n${TOP}\nSouth\n${BOTTOM}`, { heading: [2, 6] }],
  [`${TABLE}Total,11.5,56.5`, { total: [6] }],
  [`${TABLE}TOTAL:,,56.5`, { total: [6] }],
  [`${TABLE},11.5,56.5`, { total: [6] }],
  [`${TABLE}合 计,11.5,56.5\n平均,2.88,14.13\n注：缺测不计,,`, { total: [6, 7], footer: [8] }],
  [`${TABLE}Mean,2.9,14.1\nSD,1.75,3.75\nMax,5,19`, { total: [6, 7, 8] }],
  [`${HEAD}Total,11.5,56.5\n${TOP}${BOTTOM}`, { total: [2] }],
  [`${HEAD}${TOP}小计,3,22.5\n${BOTTOM}小计,8.5,34\n总计,11.5,56.5`, { total: [4, 7, 8] }],
  [`${HEAD}${TOP}N Total,3,22.5\n${BOTTOM}S Total,8.5,34\nTotal,11.5,56.5`, { total: [4, 7, 8] }],
  [`${HEAD}${TOP}Mean,1.5,11.25\n${BOTTOM}Mean,4.25,17`, { total: [4, 7] }],
  [`${TABLE}Source: farm records, 2024\nAll rights reserved`, { footer: [6, 7] }],
  [`${TABLE}资料来源：农场记录,,\n2025年3月1日,,`, { footer: [6, 7] }],
  [`${TABLE}\n2025年3月1日`, { footer: [7] }],
  [`${TABLE},,\nYields are dry weights,,`, { footer: [7] }],
  [`${TABLE}* provisional,,\n(4 rows)`, { footer: [6, 7] }],
  [
    `|plot|dose|yield|\n|---|--:|--:|\n${(TOP + BOTTOM).replace(/.+/g, ",$&,").replaceAll(",", "|")}`,
    { rule: [2] },
  ],
  [TABLE.replaceAll(",", " "), {}],
  [`Field trial, 2024\n${TABLE.replaceAll(",", "   ")}`, { title: [1] }],
  [TABLE.replaceAll(",", " ").replaceAll(".", ","), {}],
  [`# ${TABLE.replaceAll(",", " ")}`, {}],
  [TABLE.replaceAll(",", "，"), {}],
];
for (const [text, skipped] of DRESSED) {
  test(`the table is found in ${JSON.stringify(text)}`, async () => {
    const table = await read(text);
    assert.deepEqual(table.columns, COLUMNS);
    assert.deepEqual(skippedBy(table), skipped);
  });
}

const AROUND_NUMBERS = [
  `Date,2025-03-01\n\ndose,yield\n${PAIRS}`,
  `Field trial, second season\ndose,yield\n${PAIRS}`,
  `Field trial, second season\ndose,yield\nkg,t/ha\n${PAIRS}`,
  `dose,yield\n${PAIRS}Total,56.5`,
  `dose,yield\n${PAIRS}#6,21\n\nSource: farm records, 2024`,
  `NIST/ITL StRD\nData:  1 Response (y)\n  B0  0.5  0.25\n\nData:  dose  yield\n${PAIRS.replaceAll(",", "  ")}`,
];
for (const text of AROUND_NUMBERS) {
  test(`the numbers are found in ${JSON.stringify(text)}`, async () =>
    assert.deepEqual(await columnsOf(text), NUMBERS));
}

const CLEAN = [
  "firm,sales\nBP,30\nShell,38\nEni,9\nTotal,26",
  "country,x,y\nChad,1,5\nTotal,7,2\nPeru,3,4\nFiji,9,1",
  "name,score\nAnn,4\nBo,9\nMin,7\nCy,5\nMax,6",
  "rating,price\nPoor,1\nGood,3\nAverage,2\nGood,8\nAverage,4\nPoor,2\nAverage,9",
  "x,y\n1,2\n2,4\n3,6",
  "k,x,y\na,1,5\nb,2,1\nc,4,3\nd,7,9\ne,2,2",
  "country,2019,2020\nChad,1.5,2\nPeru,3,4",
  "2019,2020,2021\n1.5,2,3\n3,4,5",
  "city,2025-03-01,2025-03-02\nRome,1,2\nOslo,3,4",
  "name,1,2,3\nAnn,4,5,6\nBo,7,8,8",
  "colour,n\n#ff0000,1\n#00ff00,2",
  "#,tag\n1,#a\n2,#b",
  "rank,who\n#1,Ann\n#2,Bo",
  "# of rooms,price\n1,5\n2,7",
  "tag,state\na,new\n# b,old",
  "unit,size\nkg,1\nm,2",
  "k,x\nm,\ng,2\nBosnia and Herzegovina,",
  "kind,n\nSource: A,1\nSource: B,2\nSource: C,4",
  "name,city\nAnn Lee,New York\nBo Chen,Rome",
  "full name\nAnn Lee\nBo Chen",
  "place\nRoom 1\nRoom 2",
  "id,tags\n1,a;b\n2,c;d",
];
for (const text of CLEAN) {
  test(`nothing is lost from ${JSON.stringify(text)}`, async () => {
    const [names, ...rows] = text.split("\n").map((line) => line.split(","));
    const typed = (cell) => (cell === "" ? null : /^[\d.]+$/.test(cell) ? Number(cell) : cell);
    const expected = names.map((name, j) => [name, rows.map((cells) => typed(cells[j]))]);
    assert.deepEqual(await columnsOf(text), Object.fromEntries(expected));
  });
}

test("columns without a name of their own get one, with a note", async () => {
  assert.deepEqual(await read("5.1,low\n4.9,high"), {
    columns: { "column 1": [5.1, 4.9], "column 2": ["low", "high"] },
    notes: [{ code: "no-header", line: 1 }],
  });
  assert.deepEqual((await columnsOf("2019,5\n2020,6"))["column 1"], [2019, 2020]);
  assert.deepEqual(await read("y,y,y 2\n1,2,3"), {
    columns: { y: [1], "y 3": [2], "y 2": [3] },
    notes: [{ code: "renamed-column", column: "y 3", from: "y", line: 1 }],
  });
  const joined = await columnsOf("id,Before,,After,\n,low,high,low,high\n1,2,3,4,5");
  assert.deepEqual(Object.keys(joined), [
    "id",
    "Before low",
    "Before high",
    "After low",
    "After high",
  ]);
});

test("R's row names are identifiers", async () => {
  for (const text of [
    '"x","y"\n"1",5,6\n"2",7,8',
    '"","x","y"\n"1",5,6\n"2",7,8',
    '"x" "y"\n"1" 5 6\n"2" 7 8',
    "  x y\n1 5 6\n2 7 8",
  ]) {
    const { columns, notes } = await read(text);
    assert.deepEqual(columns, { "column 1": ["1", "2"], x: [5, 7], y: [6, 8] });
    assert.deepEqual(notes.at(-1), { code: "identifiers", column: "column 1" });
  }
});

test("a data frame as R prints it may have spaces in its row names", async () => {
  const text =
    "            mpg cyl\nMazda RX4  21.0   6\nDatsun 710  22.8   4\nValiant    18.1   6";
  assert.deepEqual(await columnsOf(text), {
    "column 1": ["Mazda RX4", "Datsun 710", "Valiant"],
    mpg: [21, 22.8, 18.1],
    cyl: [6, 4, 6],
  });
});

test("a stray line does not make decimal commas the delimiter", () =>
  assert.rejects(read("k;x\na;1,5\nb,2\nc;2,5\nd;3,5"), { code: "ragged-columns", row: 3 }));

// Each has its error, and the number of rows under each answer.
const QUESTIONS = [
  [
    "x,y\n1,5\n2,1\n4,3\n7,9",
    "ambiguous-total",
    5,
    "totals",
    [
      ["skip", 3],
      ["keep", 4],
    ],
  ],
  [
    `${TABLE}Total,12.5,60`,
    "ambiguous-total",
    6,
    "totals",
    [
      ["skip", 4],
      ["keep", 5],
    ],
  ],
  [
    "k,x\nPoor,1\nGood,3\nAverage,2",
    "ambiguous-total",
    4,
    "totals",
    [
      ["skip", 2],
      ["keep", 3],
    ],
  ],
  [
    `dose,yield\nApplied,Harvested\n${PAIRS}`,
    "ambiguous-header",
    1,
    "header",
    [
      [1, 4],
      [2, 4],
    ],
  ],
  [
    "2001,2002\n1500,2600\n1700,2400",
    "ambiguous-header",
    1,
    "header",
    [
      [1, 2],
      [false, 3],
    ],
  ],
  ["x\n1,5\n2,25", "ambiguous-number", 2, "decimal", [[",", 2]]],
  ["x,y\n1,2,5\n2,3,5", "ambiguous-number", 2, "decimal", [[".", 2]]],
];
for (const [text, code, row, option, answers] of QUESTIONS) {
  test(`${option} settles ${JSON.stringify(text)}`, async () => {
    await assert.rejects(read(text), { code, row, option });
    for (const [answer, count] of answers) {
      const [first] = Object.values(await columnsOf(text, { [option]: answer }));
      assert.equal(first.length, count);
    }
  });
}

test("a row that was cut short is refused, wherever it stands, and can be skipped", async () => {
  for (const cut of ["e", "e,6"]) {
    for (const [text, row] of [
      [`${HEAD}${cut}\n${TOP}${BOTTOM}`, 2],
      [TABLE + cut, 6],
    ]) {
      await assert.rejects(read(text), { code: "ragged-columns", row });
      assert.deepEqual(await columnsOf(text, { skip: [row] }), COLUMNS);
    }
  }
});

test("keep takes back a row that was left out", async () => {
  const { plot } = await columnsOf(`${TABLE}Total,11.5,56.5\nNote: dry`, { keep: [6, 7] });
  assert.deepEqual(plot.slice(4), ["Total", "Note: dry"]);
});

test("lines are counted through a cell that spans several", () =>
  assert.rejects(read('k,x\n"a\nb",1\nc,2\nd,ten'), { code: "mixed-column", row: 5 }));

test("any table reads the same under any dressing, and each added line is noted", async () => {
  const amount = fc.integer({ min: 1, max: 1e6 }).map((n) => n + 0.25);
  const label = fc.constantFrom("north", "south", "东区", "#7");
  const property = fc.asyncProperty(
    fc.array(fc.tuple(label, amount, amount), { minLength: 3, maxLength: 300, size: "max" }),
    fc.constantFrom(",", ";", "\t", "|"),
    fc.subarray(["# logger 4, channel A", "Trial, second season", "2025年3月1日"]),
    fc.subarray(["Source: records", "注：干重"]),
    fc.tuple(fc.boolean(), fc.boolean(), fc.constantFrom("", "Total", "合计")),
    async (rows, delimiter, above, below, [hasUnits, repeatsHeader, total]) => {
      const [k, x, y] = [0, 1, 2].map((j) => rows.map((cells) => cells[j]));
      const sums = [x, y].map((values) => values.reduce((a, b) => a + b));
      const header = ["k", "x", "y"];
      const table = [header, hasUnits && ["", "kg", "%"], rows[0], repeatsHeader && header];
      table.push(...rows.slice(1), total && [total, ...sums]);
      const lines = [
        ...above,
        ...table.filter(Boolean).map((row) => row.join(delimiter)),
        ...below,
      ];
      const result = await read(lines.join("\n"));
      assert.deepEqual(result.columns, { k, x, y });
      assert.equal(Object.values(skippedBy(result)).flat().length, lines.length - rows.length - 1);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 200 });
});

test("in any jumble, each line is the header, a row or in a note, or the file is refused", async () => {
  const cells = ["", "1", "2", "3", "2.5", "2020", "a", "Total", "kg", "-", "# c", "Note: n", '"'];
  const row = fc.array(fc.constantFrom(...cells), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(fc.array(row, { maxLength: 7 }), async (rows) => {
    const text = rows.map((some) => some.join(",")).join("\n");
    const table = await read(text, { delimiter: "," }).catch((error) => {
      assert.equal(error.name, "LinlabError", error.stack);
    });
    if (!table || text.includes('"')) return;
    const has = (wanted) => Number(table.notes.some(({ code }) => code === wanted));
    const headers = 1 + has("joined-header") - has("no-header");
    const skipped = Object.values(skippedBy(table)).flat().length;
    const [first] = Object.values(table.columns);
    assert.equal(
      headers + skipped + first.length,
      rows.filter((some) => some.some(Boolean)).length,
    );
  });
  await fc.assert(property, { seed: 3, numRuns: 3000 });
});

test("a second table below the first is named as that, and can be read in its place", async () => {
  const first = "dose,yield\n1,2\n2,4\n3,5\n4,9\n";
  for (const [second, row] of [
    ["\nweek,height\n1,30\n2,50", 7],
    ["week,height\n1,30\n2,50", 6],
    ["\nTable 2,\nweek,height\n1,30\n2,50", 8],
    ["\nweek,height,site\n1,30,a\n2,50,b", 7],
  ]) {
    await assert.rejects(read(first + second), { code: "several-tables", row });
    assert.deepEqual((await read(first + second, { header: row })).columns.height, [30, 50]);
  }
  await assert.rejects(read("k,x\na,1\nb,2\nc,ten\nd,4"), { code: "mixed-column", row: 4 });
});

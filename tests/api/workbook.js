import { strToU8, zipSync } from "fflate";

const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A cell is null, a number, text, `{ value, format }`, or `{ xml }` for what follows `<c`. */
function cellXml(cell, place, formats) {
  if (cell === null) return `<c${place}/>`;
  if (typeof cell === "number") return `<c${place}><v>${cell}</v></c>`;
  if (cell.xml) return `<c${place} ${cell.xml}</c>`;
  if (cell.format) return `<c${place} s="${formats.push(cell.format)}"><v>${cell.value}</v></c>`;
  return `<c${place} t="inlineStr"><is><t xml:space="preserve">${cell}</t></is></c>`;
}

function sheetXml({ rows, merges = [] }, formats, references) {
  const place = (reference) => (references ? ` r="${reference}"` : "");
  const lines = rows.map((cells, i) => {
    const xml = cells.map((cell, j) => cellXml(cell, place(`${"ABCDEFGH"[j]}${i + 1}`), formats));
    return `<row${place(i + 1)}>${xml.join("")}</row>`;
  });
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join("");
  return `<worksheet><sheetData>${lines.join("")}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

/** A format is the number of a built-in one, or a code. */
function stylesXml(formats) {
  const ids = formats.map((format, k) => (typeof format === "number" ? format : 164 + k));
  const codes = formats.map((code, k) =>
    code === ids[k] ? "" : `<numFmt numFmtId="${ids[k]}" formatCode='${code}'/>`,
  );
  const styles = [0, ...ids].map((id) => `<xf numFmtId="${id}"/>`);
  return `<styleSheet><numFmts>${codes.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`;
}

/** The bytes of a minimal xlsx file. A sheet is its rows, or `{ rows, merges, state, isChart }`. */
export function workbook(sheets, { date1904 = "0", references = true, strings = "" } = {}) {
  const formats = [];
  const all = Object.entries(sheets).map(([name, sheet]) =>
    Array.isArray(sheet) ? { name, rows: sheet } : { name, ...sheet },
  );
  const listed = all.map(
    ({ name, state = "visible" }, k) =>
      `<sheet name="${name}" sheetId="${k + 1}" state="${state}" r:id="r${k}"/>`,
  );
  const links = all.map(({ isChart }, k) => {
    const kind = isChart ? "chartsheet" : "worksheet";
    return `<Relationship Id="r${k}" Type="${RELATION}/${kind}" Target="sheets/${k}.xml"/>`;
  });
  const files = [
    [
      "xl/workbook.xml",
      `<workbook xmlns:r="${RELATION}"><workbookPr date1904="${date1904}"/><sheets>${listed.join("")}</sheets></workbook>`,
    ],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${links.join("")}</Relationships>`],
    ...all.map((sheet, k) => [
      `xl/sheets/${k}.xml`,
      sheet.isChart ? "<chartsheet/>" : sheetXml(sheet, formats, references),
    ]),
    ["xl/styles.xml", stylesXml(formats)],
    ["xl/sharedStrings.xml", `<sst>${strings}</sst>`],
  ];
  return zipSync(Object.fromEntries(files.map(([path, xml]) => [path, strToU8(xml)])));
}

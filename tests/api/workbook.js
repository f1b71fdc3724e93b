import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";

function cellXml(value, place) {
  if (value === null) return "";
  if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t xml:space="preserve">${value}</t></is></c>`;
}

function sheetXml(rows) {
  const lines = rows.map((cells, i) => {
    const xml = cells.map((value, j) => cellXml(value, `${"ABCDEFGH"[j]}${i + 1}`));
    return `<row r="${i + 1}">${xml.join("")}</row>`;
  });
  return `<worksheet><sheetData>${lines.join("")}</sheetData></worksheet>`;
}

/** The bytes of a minimal xlsx file, from the rows of each named sheet. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const relation = `${SCHEMAS}/officeDocument/2006/relationships`;
  const listed = names.map((name, k) => `<sheet name="${name}" sheetId="${k + 1}" r:id="r${k}"/>`);
  const links = names.map(
    (_, k) =>
      `<Relationship Id="r${k}" Type="${relation}/worksheet" Target="worksheets/${k}.xml"/>`,
  );
  const files = [
    [
      "xl/workbook.xml",
      `<workbook xmlns:r="${relation}"><sheets>${listed.join("")}</sheets></workbook>`,
    ],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${links.join("")}</Relationships>`],
    ...names.map((name, k) => [`xl/worksheets/${k}.xml`, sheetXml(sheets[name])]),
  ];
  return zipSync(Object.fromEntries(files.map(([path, xml]) => [path, strToU8(xml)])));
}

import { expect, open } from "./support.js";

export async function settled(page) {
  await expect(page.locator(".lab[aria-busy=false] [data-results=current]")).toBeVisible();
}

export async function openLab(page, site, language = "en") {
  await open(page, `${site}/${language}/lab.html`);
  await settled(page);
}

export function fileOf(name, content) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

export function offer(page, name, content) {
  return page.locator(".toolbar input[type=file]").setInputFiles(fileOf(name, content));
}

export async function showing(page, name) {
  await expect(page.locator(".table-heading b")).toHaveText(name);
  await settled(page);
}

export async function bring(page, name, content) {
  await offer(page, name, content);
  await showing(page, name);
}

export async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

export function formula(page) {
  return page.locator(".formula textarea");
}

/** Each row of a table: its heading, then its numbers in full or its text. */
export function rowsOf(page, name) {
  const rows = page.getByRole("region", { name }).locator("tbody tr:not(.says)");
  return rows.evaluateAll((all) =>
    all.map(({ cells }) =>
      Array.from(cells, (cell) => {
        const full = cell.querySelector("[title]")?.title;
        return full ? Number(full) : cell.textContent;
      }),
    ),
  );
}

/** y = 1 + 2x, with residuals of ±1 that are orthogonal to x. */
export const LINE = "x,y\n0,2\n1,2\n2,4\n3,8\n";

export function expectEstimates(page, values) {
  const estimates = async () => (await rowsOf(page, "Coefficients")).map((row) => row[1]);
  return expect.poll(estimates).toEqual(values.map((value) => expect.closeTo(value, 8)));
}

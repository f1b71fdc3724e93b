import { expect, open } from "./support.js";

export async function settled(page) {
  await expect(page.locator(".lab[aria-busy=false] [data-results=current]")).toBeVisible();
}

export async function openLab(page, site, language = "en") {
  await open(page, `${site}/${language}/lab.html`);
  await settled(page);
}

export function offer(page, name, content) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  return page.locator(".lab input[type=file]").setInputFiles(file);
}

export async function bring(page, name, content) {
  await offer(page, name, content);
  await expect(page.getByText(name, { exact: true })).toBeVisible();
  await settled(page);
}

/** Each row of a table: its heading, then its numbers in full or its text. */
export function rowsOf(page, name) {
  const rows = page.getByRole("region", { name }).locator("tbody tr");
  return rows.evaluateAll((all) =>
    all.map(({ cells }) =>
      Array.from(cells, (cell) => {
        const full = cell.querySelector("[title]")?.title;
        return full ? Number(full) : cell.textContent;
      }),
    ),
  );
}

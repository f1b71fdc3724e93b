import { mkdirSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { button, expect, menu } from "./support.js";

export const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });

export const codeOf = (value) => deflateSync(JSON.stringify(value)).toString("base64url");

export async function studentsLink(page) {
  await button(page, "Take away").click();
  return page.getByLabel("Link for students").inputValue();
}

export async function askChoice(page, options, right) {
  await menu(page, "Question").selectOption("choice");
  for (const [i, text] of options.entries()) {
    if (i >= 2) await button(page, "Add an option").click();
    await field(page, `Option ${i + 1}`).fill(text);
  }
  await menu(page, "Right answer").selectOption({ label: right });
}

export async function expectStep(page, n) {
  await expect(page.getByText(`Step ${n} of`)).toBeVisible();
  await expect(page.locator("[data-figure]")).toBeVisible();
}

export function onDisk({ outputDir }, name, content) {
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/${name}`, content);
  return `${outputDir}/${name}`;
}

export function blockStorage(page) {
  return page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
}

// The lab never loses work.
import {
  bring,
  enter,
  expectEstimates,
  formula,
  LINE,
  offer,
  openLab,
  settled,
  showing,
} from "./lab-support.js";
import { button, expect, menu, saved, test } from "./support.js";

const tabs = (page) => page.locator(".models [aria-pressed]");
const MODELS = ["1. Least squares", "2. Huber loss"];

async function setUp(page, site) {
  await openLab(page, site);
  await bring(page, "line.csv", LINE);
  await button(page, "+ Compare another").click();
  await menu(page, "Model").selectOption("huber");
  await expect(tabs(page)).toHaveText(MODELS);
}

test("the work outlasts a reload, a closed tab and a change of language", async ({
  page,
  context,
  site,
}) => {
  await setUp(page, site);
  await page.reload();
  await expect(tabs(page)).toHaveText(MODELS);
  await expect(menu(page, "Model")).toHaveValue("huber");
  await page.close();

  const later = await context.newPage();
  await openLab(later, site);
  await expect(tabs(later)).toHaveText(MODELS);
  await expectEstimates(later, [1, 2]);
  await later.getByRole("link", { name: "中文" }).click();
  await expect(tabs(later)).toHaveText(["1. 最小二乘", "2. Huber 损失"]);
});

test("two tabs share one file's work, and keep their own files", async ({
  page,
  context,
  site,
}) => {
  await setUp(page, site);
  const other = await context.newPage();
  await openLab(other, site);
  await menu(other, "Model").selectOption("lad");
  const both = ["1. Least absolute loss", "2. Huber loss"];
  await expect(tabs(page)).toHaveText(both);

  await bring(other, "other.csv", "u,v\n0,3\n1,2\n4,-1");
  await Promise.all([page.reload(), other.reload()]);
  await expect(tabs(page)).toHaveText(both);
  await expectEstimates(other, [3, -1]);
  await button(other, "Your files").click();
  await other.getByRole("button", { name: /^line.csv/ }).click();
  await expect(tabs(other)).toHaveText(both);
});

test("whatever replaces work is undone in one step", async ({ page, site }) => {
  await setUp(page, site);
  const replacements = [
    () => bring(page, "notes.txt", "word\nanother\na third"),
    () => menu(page, "Type of y").selectOption("text"),
    () => page.locator(".models .remove").click(),
    () => menu(page, "Predict").selectOption("x"),
  ];
  for (const replace of replacements) {
    await replace();
    await expect(tabs(page)).not.toHaveText(MODELS);
    await button(page, "Undo").click();
    await expect(tabs(page)).toHaveText(MODELS);
    await showing(page, "line.csv");
  }
  await button(page, "1. Least squares").click();
  await expectEstimates(page, [1, 2]);
});

test("a corrected copy of the file keeps its models", async ({ page, site }) => {
  await setUp(page, site);
  await offer(page, "line.csv", "x,y\n0,3\n1,2\n4,-1");
  await expectEstimates(page, [3, -1]);
  await expect(tabs(page)).toHaveText(MODELS);
});

test("a removed file leaves the browser, and can be brought back", async ({ page, site }) => {
  await setUp(page, site);
  await button(page, "Your files").click();
  await button(page, "Remove line.csv from this browser").click();
  await showing(page, "penguins.csv");
  expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain("line.csv");
  await button(page, "Bring it back").click();
  await page.getByRole("button", { name: /^line.csv/ }).click();
  await showing(page, "line.csv");
  await page.reload();
  await expect(tabs(page)).toHaveText(MODELS);
});

const FULL = {
  localStorage:
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
  IndexedDB:
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
};
for (const [store, script] of Object.entries(FULL)) {
  test(`with ${store} full, the page says so and offers the file`, async ({ page, site }) => {
    await page.addInitScript(script);
    await openLab(page, site);
    await expect(page.locator(".not-saving")).toHaveCount(0);
    await bring(page, "line.csv", LINE);
    await enter(formula(page), "y ~ 1");
    await settled(page);
    const file = await saved(page.locator(".not-saving button"));
    const asked = page.waitForEvent("dialog");
    await page.reload();
    expect((await asked).type()).toBe("beforeunload");
    await offer(page, "work.linlab", file);
    await expectEstimates(page, [4]);
  });
}

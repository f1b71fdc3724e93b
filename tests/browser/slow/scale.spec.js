// The lab on large tables. Times are printed for information and never asserted.
import { mkdirSync, writeFileSync } from "node:fs";
import { enter, openLab, rowsOf, settled } from "../lab-support.js";
import { button, expect, menu, saved, test } from "../support.js";

/** y = 1 + x1 + 2 x2 + 3 x3 + ..., exactly. */
function tableFile(folder, rows, width) {
  const positions = Array.from({ length: width }, (_, j) => j + 1);
  const lines = [`${positions.map((j) => `x${j}`)},y`];
  for (let i = 1; i <= rows; i++) {
    const xs = positions.map((j) => Math.round(999 * Math.sin(i * Math.sqrt(j + 1))) / 10);
    lines.push(`${xs},${xs.reduce((sum, x, j) => sum + (j + 1) * x, 1).toFixed(1)}`);
  }
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/large.csv`, lines.join("\n"));
  return `${folder}/large.csv`;
}

async function timed(work) {
  const start = performance.now();
  await work();
  return ((performance.now() - start) / 1000).toFixed(1);
}

async function read(page, file) {
  await page.locator(".toolbar input[type=file]").setInputFiles(file);
  await page.getByText("large.csv").waitFor();
}

test.describe.configure({ mode: "serial" });

for (const [rows, width] of [
  [100_000, 10],
  [100_000, 50],
  [1_000_000, 10],
]) {
  test(`${rows} rows by ${width}`, async ({ page, site }, { outputDir }) => {
    const file = tableFile(outputDir, rows, width);
    await openLab(page, site);
    await page.evaluate(() => {
      globalThis.longest = 0;
      new PerformanceObserver((tasks) => {
        longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
      }).observe({ type: "longtask" });
    });
    const seconds = [
      await timed(() => read(page, file)),
      await timed(() => page.locator("[data-result]").waitFor()),
      await timed(() => page.locator("[data-results=current]").waitFor()),
    ];
    const task = await page.evaluate("longest");
    console.log(`read, first result, the rest: ${seconds.join(", ")} s; longest task ${task} ms`);

    const estimates = (await rowsOf(page, "Coefficients")).map((row) => row[1]);
    expect(estimates).toEqual(
      Array.from({ length: width + 1 }, (_, j) => expect.closeTo(j || 1, 9)),
    );
    expect((await page.locator("[data-result]").innerHTML()).length).toBeLessThan(1_000_000);
    const predictions = String(await saved(button(page, "Save predictions")));
    expect(predictions.trim().split("\n")).toHaveLength(rows + 1);
  });
}

test("a long fit can be cancelled, and a limit is named", async ({ page, site }, { outputDir }) => {
  await openLab(page, site);
  await read(page, tableFile(outputDir, 100_000, 10));
  await page.getByText("More settings").click();
  await menu(page, "optimizer").selectOption("gd");
  await enter(page.getByLabel("step size"), "1e-12");
  await enter(page.getByLabel("steps"), "1000000");
  await expect(page.locator("[data-results=stale]")).toBeVisible();
  await page.waitForTimeout(3000);
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();

  // A change of settings ends a long fit too.
  await button(page, "Try again").click();
  await expect(button(page, "Cancel")).toBeVisible();
  await menu(page, "optimizer").selectOption("exact");
  await page.locator("[data-results=current] [data-status=converged]").waitFor();
  await settled(page);
  await menu(page, "Model").selectOption("lwr");
  await expect(page.getByText("at most 20,000 rows")).toBeVisible();
});

import { button, expect, open, runCell, saved, test, writeCell } from "./support.js";

test.beforeEach(({ page, site }) => open(page, `${site}/en/least-squares.html`));

test("an endless loop can be stopped, and the next run works", async ({ page }) => {
  await writeCell(page, 'print("begun");\nwhile (true) {}');
  await page.locator("[data-run]").click();
  await expect(page.getByRole("log")).toHaveText("begun");
  await button(page, "Stop").click();
  await expect(page.locator("[data-output=error]")).toContainText("Stopped.");
  await button(page, "Restore the original").click();
  await runCell(page);
});

test("an endless stream of output is cut short", async ({ page }) => {
  await writeCell(page, "for (let i = 0; ; i++) print(i);");
  await page.locator("[data-run]").click();
  await expect(page.getByRole("log")).toContainText("Only the first 300 outputs");
  await button(page, "Stop").click();
});

test("a syntax error shows its line", async ({ page }) => {
  await writeCell(page, "const a = 1;\nconst b = 2;\nconst = 3;\nprint(a);");
  await expect(await runCell(page, "error")).toContainText("Line 3: SyntaxError");
});

test("a refusal by the engine shows its line and cause", async ({ page }) => {
  await writeCell(
    page,
    '\nengine.fit({ columns: { x: [1] }, target: "y", features: ["x"], model: { kind: "ols" } });',
  );
  await expect(await runCell(page, "error")).toContainText(/Line 2: LinlabError.*"y"/);
});

test("printed markup stays text", async ({ page }) => {
  await writeCell(page, 'print("<b>bold</b>")');
  await expect(await runCell(page)).toHaveText("<b>bold</b>");
});

test("an edit outlasts a reload, can be saved, and stays out of the link", async ({ page }) => {
  await writeCell(page, "print(6 * 7)");
  await page.reload();
  await expect(page.locator(".cell [contenteditable]")).toHaveText("print(6 * 7)");
  await expect(page.getByRole("log")).toBeEmpty();
  expect(String(await saved(button(page.locator(".cell"), "Save as a file")))).toBe("print(6 * 7)");
  expect(new URL(page.url()).hash).toBe("");
});

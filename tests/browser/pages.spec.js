// Every page, in each language. In a full run the languages take turns.
import { shareOf } from "../share.js";
import { ON_DISK } from "./hosts.js";
import {
  expect,
  expectToAnswer,
  LANGUAGES,
  LESSONS,
  open,
  runCell,
  test,
  writeCell,
} from "./support.js";

async function expectChecksToPass(page) {
  await expect(page.locator("[data-check]").first()).toBeAttached();
  await expect(page.locator("[data-check]:not([data-check=pass])")).toHaveCount(0);
}

async function expectFigureBesideText(page) {
  const end = page.locator(".reading > .prose > *").last();
  await end.evaluate((block) => block.scrollIntoView({ block: "center" }));
  await expect(end).toBeInViewport();
  const figure = page.locator("[data-figure]");
  await expect(figure).toBeInViewport({ ratio: 0.999 });
  const text = await end.boundingBox();
  expect((await figure.boundingBox()).x).toBeGreaterThan(text.x + text.width);
}

test.use({ viewport: { width: 1440, height: 900 } });

for (const [i, slug] of LESSONS.entries()) {
  for (const language of shareOf(LANGUAGES, i)) {
    test(`${language}/${slug} stays in view, answers, checks, runs and fits a phone`, async ({
      page,
    }) => {
      await open(page, `${ON_DISK}/${language}/${slug}.html`);
      await expectFigureBesideText(page);
      await expectToAnswer(page);
      await expectChecksToPass(page);
      await runCell(page);
      const words = await page.locator(".prose, .text, [data-figure]").allTextContents();
      expect(words.join()).not.toMatch(/\{\{|\*\*|(?<!“)NaN/);
      await page.setViewportSize({ width: 360, height: 740 });
      await expect.poll(() => page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    });
  }
}

for (const slug of ["least-squares", "learning-rate", "newton-method", "four-points", "kernels"]) {
  test(`${slug} runs an edited cell, from a disk and from a sub-path`, async ({ page, site }) => {
    for (const address of [ON_DISK, site].flatMap((at) => LANGUAGES.map((l) => `${at}/${l}`))) {
      await open(page, `${address}/${slug}.html`);
      await expectToAnswer(page);
      await expectChecksToPass(page);
      const data = "columns: { x: [0, 1, 2], y: [1, 3, 5] }, target: 'y', features: ['x']";
      await writeCell(page, `print(engine.fit({ ${data}, model: { kind: "ols" } }).coefficients)`);
      await expect(await runCell(page)).toHaveText("[1, 2]");
      await page.evaluate("localStorage.clear()");
    }
  });
}

import { SLUGS } from "../../web/lessons/outline.ts";
import { ON_DISK } from "./hosts.js";
import { expect, expectToAnswer, open, test } from "./support.js";

test("the home page opens from a disk, with a live figure and both courses", async ({ page }) => {
  await open(page, `${ON_DISK}/index.html`);
  for (const first of ["supervised-learning", "one-score"]) {
    await expect(page.locator(`main a[href="${first}.html"]`).first()).toBeInViewport();
  }
  await expectToAnswer(page);
});

test("the map pictures every page, and ticks those visited", async ({ page, site }) => {
  await open(page, `${site}/en/perceptron.html`);
  await page.locator("a[rel=next]").click();
  await expect(page.locator("html[data-engine]")).toHaveAttribute(
    "data-lesson",
    "averaged-perceptron",
  );
  await expect(page.locator("a[rel=prev]")).toHaveAttribute("href", "perceptron.html");
  await open(page, `${site}/zh/index.html`);
  await expect(page.locator("[data-slug] img")).toHaveCount(SLUGS.length);
  await expect(page.locator("[data-slug].visited")).toHaveCount(2);
  await page
    .locator("[data-slug] img")
    .last()
    .evaluate((image) => {
      image.loading = "eager";
      return image.decode();
    });
});

const QUERIES = [
  ["en", "learning rate", "learning-rate"],
  ["en", "viterbi", "structured-perceptron"],
  ["en", "perceptorn", "perceptron"],
  ["zh", "支持向量", "support-vectors"],
  ["zh", "学习率", "learning-rate"],
  ["zh", "泊松", "poisson-regression"],
];

test("search works offline, in both languages", async ({ page }) => {
  for (const [language, query, slug] of QUERIES) {
    await page.goto(`${ON_DISK}/${language}/search.html`);
    await page.getByRole("searchbox").fill(query);
    const firstThree = page.locator(".search p:nth-of-type(-n+4) a");
    await expect(firstThree.and(page.locator(`[href="${slug}.html"]`))).toBeVisible();
  }
});

import { COURSES, SLUGS } from "../../web/lessons/outline.ts";
import { ON_DISK } from "./hosts.js";
import { expect, expectToAnswer, open, test } from "./support.js";

test("the home page opens from a disk, with a live figure and every course", async ({ page }) => {
  await open(page, `${ON_DISK}/index.html`);
  for (const { chapters } of COURSES) {
    const card = page.locator(`.course-card[href="${chapters[0].slugs[0]}.html"]`);
    await expect(card.last()).toBeInViewport();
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
  const inked = await page.locator("[data-slug] img").evaluateAll(async (images) => {
    const shares = {};
    for (const image of images) {
      image.loading = "eager";
      await image.decode();
      // The share of a coarse grid's cells that hold something other than the white paper.
      const canvas = new OffscreenCanvas(150, 100).getContext("2d");
      canvas.drawImage(image, 0, 0, 150, 100);
      const isInked = (cell) =>
        canvas
          .getImageData(15 * (cell % 10), 10 * Math.floor(cell / 10), 15, 10)
          .data.some((level, i, data) => level < 230 && data[i | 3] === 255);
      shares[image.parentElement.dataset.slug] =
        [...Array(100).keys()].filter(isInked).length / 100;
    }
    return shares;
  });
  // A lone line across the picture would ink 0.1 or 0.2 of them.
  expect(Object.entries(inked).filter(([, share]) => share <= 0.2)).toEqual([]);
});

test("progress by chapter takes in what was stored before, and what other tabs visit", async ({
  page,
  context,
  site,
}) => {
  await open(page, `${site}/en/index.html`);
  await expect(page.locator(".continue")).toContainText("Start here");
  await page.evaluate(() => localStorage.setItem("linlab:visited", "index log-odds gone"));
  await page.reload();
  const chapter = page.getByRole("heading", { name: "Probabilities" });
  await expect(chapter).toContainText("1 of 2 visited");
  await expect(page.locator(".continue")).toHaveAttribute("href", "log-odds.html");

  const visit = async (slug) => open(await context.newPage(), `${site}/en/${slug}.html`);
  await Promise.all(["softmax-shift", "outliers"].map(visit));
  await expect(chapter).toContainText("2 of 2 visited");
  await expect(page.locator("[data-slug].visited")).toHaveCount(3);
});

async function bringToTop(element) {
  // The second time, the blocks around it have their real heights.
  for (const _ of [1, 2]) {
    await element.evaluate((block) => {
      block.scrollIntoView();
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    });
  }
}

async function expectAtTop(element) {
  await expect.poll(async () => Math.abs((await element.boundingBox()).y)).toBeLessThan(50);
}

test("the home page continues at the page and the place, on another screen too", async ({
  page,
  site,
}) => {
  await open(page, `${site}/en/soft-margin.html`);
  const heading = page.locator(".prose h2").last();
  await bringToTop(heading);
  await open(page, `${site}/zh/index.html`);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole("link", { name: "从上次的位置继续" }).click();
  await expect(page).toHaveURL(`${site}/zh/soft-margin.html`);
  await expectAtTop(heading);
});

test("a change of language keeps the place, the open folds and the figure", async ({ page }) => {
  await open(page, `${ON_DISK}/en/least-squares.html`);
  await expectToAnswer(page);
  const numbers = await page.locator(".readouts dd").allTextContents();
  await page.locator(".prose summary").first().click();
  const check = page.locator("[data-check]").first();
  await bringToTop(check);
  await expect(page.locator(".language a")).toBeInViewport();
  await page.locator(".language a").click();
  await expect(page.locator("html[data-engine=ready]")).toHaveAttribute("lang", "zh-Hans");
  await expectAtTop(check);
  await expect(page.locator(".prose details").first()).toHaveAttribute("open");
  await expect(page.locator(".readouts dd")).toHaveText(numbers);
});

test("a page links to what it builds on", async ({ page, site }) => {
  await open(page, `${site}/en/feature-scaling.html`);
  await expect(page.locator(".builds-on")).toHaveText("Builds on The step-size limit");
  await expect(page.locator(".builds-on a")).toHaveAttribute("href", "learning-rate.html");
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

test("Back and a change of language return to a search", async ({ page, site }) => {
  await page.goto(`${site}/en/search.html`);
  await page.getByRole("searchbox").fill("gradient & loss");
  const results = page.locator(".search a");
  await expect(results).toHaveCount(15);
  const titles = await results.allTextContents();
  await results.last().click();
  await expect(page.locator("[data-figure]")).toBeVisible();
  await page.goBack();
  await expect(results).toHaveText(titles);
  await expect(results.last()).toBeInViewport();
  await page.locator(".language a").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(page.getByRole("searchbox")).toHaveValue("gradient & loss");
});

// What users stored with an earlier release must open whole.
import { readFileSync } from "node:fs";
import { offer, openLab, rowsOf, settled } from "./lab-support.js";
import { button, expect, open, test } from "./support.js";
import { studentsLink } from "./teach-support.js";

const stored = (name) => readFileSync(`tests/fixtures/${name}`);
const activities = JSON.parse(stored("activities-v1.json"));

test("a version-1 link", async ({ page, site }) => {
  await open(page, `${site}/en/least-squares.html#v=1&theta=%5B1%2C0.25%5D`);
  await expect(page.locator("[data-figure] [aria-live]")).toContainText("slope (1, 0.25)");
});

test("a version-1 activity", async ({ page, site }) => {
  await page.goto(`${site}/en/activity.html#activity=${activities.set}`);
  await expect(page.locator(".prompt")).toHaveText("What is the best slope?");
  await expect(page.getByRole("slider", { name: /^Point/ })).toHaveCount(4);
  await expect(page.locator("[data-figure]")).toHaveAttribute("data-conceal", "optimum");
  await button(page, "Next").click();
  await expect(page.locator(".prompt")).toHaveText("直线够用吗？");
  await expect(page.locator("[data-figure]")).toHaveAttribute("data-conceal", "results");
  await expect(button(page, "linear")).toHaveCount(0);
});

test("a version-1 hand-in", async ({ page, site }) => {
  await page.goto(`${site}/en/activity.html#activity=${activities.handedIn}`);
  await expect(page.locator("[data-figure] [aria-live]")).toContainText("slope (1, 0.5)");
  await expect(page.getByText("Right.", { exact: true })).toBeVisible();
  await button(page, "Next").click();
  await expect(page.getByText("The expected answer is: No")).toBeVisible();
  await button(page, "Next").click();
  await expect(page.getByLabel("Your answer")).toHaveValue("The odds multiply.");
});

test("work stored under format 1 opens, also once its activity is mended", async ({
  page,
  site,
}) => {
  const { set } = activities;
  const work = [{ state: { theta: [1, 0.25] }, answer: "0.4", revealed: false }];
  await open(page, `${site}/en/teach.html#activity=${set}`);
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [`linlab:work:${set.length}:${set.slice(-24)}`, JSON.stringify(work)],
  );
  await expect(page.getByLabel("Prompt")).toHaveValue("What is the best slope?");
  await page.getByLabel("Prompt").fill("Mended");
  for (const link of [await studentsLink(page), `${site}/en/activity.html#activity=${set}`]) {
    await page.goto(link);
    await expect(page.getByLabel("Your answer")).toHaveValue("0.4");
    await expect(page.locator("[data-figure] [aria-live]")).toContainText("slope (1, 0.25)");
  }
  // The old bookmark leads to the draft as it now stands.
  await open(page, `${site}/en/teach.html#activity=${set}`);
  await expect(page.getByLabel("Prompt")).toHaveValue("Mended");
});

test("a version-1 lab file", async ({ page, site }) => {
  await openLab(page, site);
  await offer(page, "work.linlab", stored("lab-v1.linlab"));
  await page.getByRole("button", { name: "2. Ridge" }).click();
  await settled(page);
  // Sxy = 10 and Sxx = 5, so a penalty of 5 halves the slope of 2.
  const estimates = (await rowsOf(page, "Coefficients")).map((row) => row[1]);
  expect(estimates).toEqual([expect.closeTo(2.5, 5), expect.closeTo(1, 5)]);
  await expect(page.getByText("Every model is scored on the same 4 rows.")).toBeVisible();
});

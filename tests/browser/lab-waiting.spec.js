// What the lab does while a fit goes on, and after it is cancelled.
import { strFromU8, unzipSync } from "fflate";
import {
  bring,
  expectEstimates,
  LINE,
  offer,
  openLab,
  rowsOf,
  settled,
  showing,
} from "./lab-support.js";
import { button, expect, menu, saved, test } from "./support.js";

/** From the first request that matches, a worker hears nothing more, as during one endless fit. */
function stallOn(page, pattern) {
  return page.evaluate((given) => {
    globalThis.stallsOn = given;
  }, pattern);
}

const stalled = (page) => page.waitForFunction("globalThis.isStalled");

test.beforeEach(async ({ page, site }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      const { method, inputs = [] } = request;
      const text = `${method} ${method === "open" ? "" : JSON.stringify(inputs)}`;
      this.isStalled ||= globalThis.stallsOn?.test(text);
      if (this.isStalled) globalThis.isStalled = true;
      else postMessage.call(this, request);
    };
  });
  await openLab(page, site);
});

/** Large enough to be scored on a held-out fifth, and to be summarized after its fit. */
const LARGE = (() => {
  const names = Array.from({ length: 21 }, (_, j) => `x${j}`);
  const row = (_, i) => [...names.map((_, j) => Math.sin(i * Math.sqrt(j + 2)).toFixed(2)), i + 10];
  return [[...names, "y"], ...Array.from({ length: 50_001 }, row)].join("\n");
})();

async function dropSlowTable(page) {
  await stallOn(page, /"ols"/);
  await offer(page, "large.csv", LARGE);
  await expect(page.locator(".table-heading b")).toHaveText("large.csv");
  await stalled(page);
}

test("another model takes the place of a slow first one", async ({ page }) => {
  await dropSlowTable(page);
  await menu(page, "Model").selectOption("ridge");
  await settled(page);
  await expect(page.getByText("Fitted to 50001 of 50001 rows.")).toBeVisible();
});

test("undo leaves a slow first model", async ({ page }) => {
  await dropSlowTable(page);
  await stallOn(page, /x20/);
  await button(page, "Undo").click();
  await showing(page, "penguins.csv");
});

test("another file does not wait for a slow model", async ({ page }) => {
  await dropSlowTable(page);
  await stallOn(page, /x20/);
  await bring(page, "line.csv", LINE);
  await expectEstimates(page, [1, 2]);
});

test("the rows that a cancel left out come with the next model", async ({ page }) => {
  await dropSlowTable(page);
  await button(page, "Cancel").click();
  await menu(page, "Model").selectOption("ridge");
  await settled(page);
  expect(await rowsOf(page, "Rows of the table")).toHaveLength(15);
});

test("cancelled scores hold back neither another model nor its exports", async ({ page }) => {
  await button(page, "+ Compare another").click();
  await settled(page);
  await stallOn(page, /^compare/);
  await menu(page, "Model").selectOption("huber");
  await stalled(page);
  await expect(page.locator("[data-result=fresh]")).toBeVisible();
  await button(page, "Cancel").click();
  await settled(page);

  await stallOn(page, /^analyse/);
  await button(page, "1. Least squares").click();
  await expect(button(page, "Cancel")).toBeVisible();
  await expect(button(page, "Save the report")).toBeDisabled();

  await stallOn(page, undefined);
  await button(page, "2. Huber loss").click();
  await button(page, "1. Least squares").click();
  await settled(page);
  await expect(page.getByRole("slider", { name: "Leverage and Cook" })).toBeVisible();
  const files = unzipSync(await saved(button(page, "Save Python and R scripts")));
  expect(strFromU8(files["fit.R"])).toContain("cooks.distance");
});

const median = async (page) => (await rowsOf(page, "Columns")).at(-1).at(-1);

test("cancelled summaries of the columns can be asked for again", async ({ page }) => {
  await stallOn(page, /^summarize/);
  await offer(page, "large.csv", LARGE);
  await stalled(page);
  await stallOn(page, undefined);
  await button(page, "Cancel").click();
  expect(await median(page)).toContain("…");
  await button(page, "Try again").click();
  await expect.poll(() => median(page)).toMatch(/median 25010/);
});

test("a table that is read again in the same way keeps its summaries", async ({ page }) => {
  await bring(page, "large.csv", LARGE);
  for (const _ of ["a new reading", "the same one"]) {
    await menu(page, "Type of y").selectOption("number");
    await expect(page.locator(".lab")).toHaveAttribute("aria-busy", "true");
    await settled(page);
    expect(await median(page)).toMatch(/median 25010/);
  }
});

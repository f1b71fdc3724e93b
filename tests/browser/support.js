import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { SLUGS } from "../../web/lessons/outline.ts";
import { startCourse, startSite } from "./hosts.js";

export { expect };

/** To test a few pages: LESSONS="kernels sigmoid" tests/run.sh browser */
export const LESSONS = process.env.LESSONS?.split(" ") ?? SLUGS;
export const LANGUAGES = ["en", "zh"];

/** Markup that leaves a trace if it is ever run. */
export const HOSTILE = '<img src=x onerror="alert(1)">';

function serverFixture(start) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  const serve = async ({}, use) => {
    const server = await start();
    await use(server);
    server.close();
  };
  return [serve, { scope: "worker" }];
}

/** Every test fails on a console error, an exception, a dialog or a request to another machine. */
export const test = base.extend({
  sites: serverFixture(startSite),
  course: serverFixture(startCourse),
  site: ({ sites }, use) => use(sites.under("open")),
  /** The console errors that a test provokes on purpose. */
  tolerated: [null, { option: true }],
  watchdog: [
    async ({ context, tolerated }, use) => {
      const faults = [];
      context.on("weberror", (event) => faults.push(event.error().stack ?? String(event.error())));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("dialog", (dialog) => {
        if (dialog.type() !== "beforeunload") faults.push("a dialog opened");
        return dialog.accept();
      });
      context.on("request", (request) => {
        const isLocal = /^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url());
        if (!isLocal) faults.push(`a request to ${request.url()}`);
      });
      await use();
      expect(faults.filter((fault) => !tolerated?.test(fault))).toEqual([]);
    },
    { auto: true },
  ],
});

export async function open(page, address) {
  await page.goto(address);
  await expect(page.locator("html")).toHaveAttribute("data-engine", "ready");
}

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

export function menu(scope, name) {
  return scope.getByRole("combobox", { name, exact: true });
}

/** What a figure draws and says, apart from its handles and controls. */
export function drawing(scope) {
  return scope.locator("[data-figure]").evaluate((figure) => {
    const marks = figure.querySelectorAll(".chart :not([data-handle], .halo, .knob, g, svg, div)");
    const words = figure.querySelectorAll(".readouts, .ledger, .text");
    const parts = [
      ...[...marks].map((mark) => mark.outerHTML),
      ...[...words].map((w) => w.textContent),
    ];
    return parts.join("");
  });
}

export async function drag(handle, [dx, dy] = [45, -35]) {
  await handle.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await handle.boundingBox();
  const { mouse } = handle.page();
  await mouse.move(x + width / 2, y + height / 2);
  await mouse.down();
  await mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 2 });
  await mouse.up();
}

/** Drags the figure's last handle or, if it has none, its first slider; the figure must change. */
export async function expectToAnswer(scope) {
  const figure = scope.locator("[data-figure]");
  const movable = figure.locator("[data-handle], input[type=range]");
  await expect(movable.first()).toBeVisible();
  const before = await drawing(scope);
  const handles = figure.locator("[data-handle]");
  const target = (await handles.count()) > 0 ? handles.last() : movable.first();
  await drag(target);
  // It may start at the end of its range.
  if ((await drawing(scope)) === before) await drag(target, [-60, 80]);
  await expect.poll(() => drawing(scope)).not.toBe(before);
}

export async function writeCell(scope, code) {
  await scope.locator(".cell pre").first().click();
  await scope.locator(".cell [contenteditable]").fill(code);
}

export async function runCell(scope, ending = "ok") {
  await scope.locator("[data-run]").click();
  const output = scope.locator("[data-output]");
  await expect(output).toHaveAttribute("data-output", ending);
  return output;
}

/** The bytes of the file that a button saves. */
export async function saved(saveButton) {
  const arrival = saveButton.page().waitForEvent("download");
  await saveButton.click();
  return readFileSync(await (await arrival).path());
}

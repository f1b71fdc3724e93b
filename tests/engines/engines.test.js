// Every page in Firefox and in WebKit.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { SLUGS } from "../../web/lessons/outline.ts";
import { startCourse, startSite } from "../browser/hosts.js";
import { shareOf } from "../share.js";
import { firefox, webkit } from "./drivers.js";

// These two run in the page.

async function until(selector, root = () => document) {
  for (let tries = 0; tries < 1200; tries++) {
    const found = root()?.querySelector(selector);
    if (found) return found;
    await new Promise((resume) => setTimeout(resume, 50));
  }
  throw new Error(`${selector} never appeared`);
}

async function exerciseLesson(until, root) {
  const errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  await until(".checks:not(:has([data-check=pending]))", root);
  const figure = await until("[data-figure]", root);
  const before = figure.textContent;
  for (const slider of figure.querySelectorAll("input[type=range]")) {
    slider.value = slider.value === slider.min ? slider.max : slider.min;
    slider.dispatchEvent(new Event("input"));
  }
  // A handle may start at the end of its range.
  for (const key of ["ArrowUp", "ArrowDown"]) {
    await null;
    if (figure.textContent !== before) break;
    for (const handle of [...figure.querySelectorAll("[data-handle]")].slice(-3)) {
      handle.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true, bubbles: true }));
      await null;
    }
  }
  // The page soon writes its state into its address, which a driver can take for the next visit.
  await new Promise((resume) => setTimeout(resume, 400));
  (await until("[data-run]", root)).click();
  const { output } = (await until("[data-output]", root)).dataset;
  const failed = [...root().querySelectorAll("[data-check=fail]")].map((li) => li.textContent);
  return { answers: figure.textContent !== before, failed, output, errors };
}

const WELL = { answers: true, failed: [], output: "ok", errors: [] };

for (const launch of [firefox, webkit]) {
  describe(launch.name, () => {
    let browser, sites, course;
    before(async () => {
      [browser, sites, course] = await Promise.all([launch(), startSite(), startCourse()]);
    });
    after(() => Promise.all([browser, sites, course].map((started) => started?.close())));
    const textOf = (selector) =>
      browser.run(`(${until})("${selector}").then((e) => e.textContent)`);

    for (const slug of shareOf(process.env.LESSONS?.split(" ") ?? SLUGS)) {
      test(slug, async () => {
        for (const language of ["en", "zh"]) {
          await browser.visit(`${sites.under("open")}/${language}/${slug}.html`);
          await textOf("html[data-engine=ready] h1");
          assert.deepEqual(
            await browser.run(`(${exerciseLesson})(${until}, () => document)`),
            WELL,
          );
        }
      });
    }

    test("the lab, the builder and the home page", async () => {
      await browser.visit(`${sites.under("open")}/en/lab.html`);
      assert.match(await textOf("[data-results=current]"), /converged/);
      for (const page of ["en/teach.html", "index.html"]) {
        await browser.visit(`${sites.under("open")}/${page}`);
        assert.match(await textOf("[data-engine=ready] [data-figure]"), /Reset/);
      }
    });

    test("the script tag", async () => {
      await browser.visit(
        course.page(`<script src="${sites.under("open")}/embed.js"></script>
          <linlab-lesson name="kernels" parts="figure checks cell"></linlab-lesson>`),
      );
      const root = '() => document.querySelector("linlab-lesson").shadowRoot';
      assert.deepEqual(await browser.run(`(${exerciseLesson})(${until}, ${root})`), WELL);
    });
  });
}

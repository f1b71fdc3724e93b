// Times every page in Chromium, from local disk: its start, its frames and its longest task.
// LESSONS="a b" narrows the pages, VISITS=1 the visits, and SLOWDOWNS=4 the processors.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../../tools/chromium.ts";
import { SLUGS } from "../../web/lessons/outline.ts";
import { dragEverything, watchLoading } from "./reader.js";

/** In milliseconds, by how many times the processor is slowed. Four times is a cheap phone. */
const TARGETS = {
  1: { live: 300, frame: 16, task: 100 },
  4: { live: 1000, frame: 50 },
};

const slugs = process.env.LESSONS?.split(" ") ?? SLUGS;
const slowdowns = process.env.SLOWDOWNS?.split(" ") ?? Object.keys(TARGETS);
const visitCount = Number(process.env.VISITS ?? 3);

function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
}

async function visit(page, slug) {
  await page.goto(pathToFileURL(resolve(process.env.SITE ?? "dist/site", `en/${slug}.html`)).href);
  await page.waitForSelector("html[data-engine=ready]");
  await page.waitForSelector("[data-check=pending]", { state: "detached", timeout: 120_000 });
  const frames = await page.evaluate(dragEverything);
  const [live, task] = await page.evaluate(() => {
    const later = tasks.filter(({ startTime }) => startTime > liveAt);
    return [liveAt, Math.max(0, ...later.map(({ duration }) => duration))];
  });
  // The next visit starts from the page's own figure too, and not from where this one left it.
  await page.evaluate(() => addEventListener("pagehide", () => localStorage.clear()));
  return { live, frames, task };
}

/** The median start, the 95th percentile of the frames of all visits, and the longest task. */
function summary(visits) {
  const all = (name) => visits.flatMap((one) => one[name]);
  return {
    live: Math.round(quantile(all("live"), 0.5)),
    frame: Number(quantile(all("frames"), 0.95).toFixed(1)),
    task: Math.max(...all("task")),
  };
}

async function measure(slowdown) {
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.addInitScript(watchLoading);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: Number(slowdown) });
  const visits = new Map(slugs.map((slug) => [slug, []]));
  for (let round = 0; round < visitCount; round++) {
    for (const slug of slugs) visits.get(slug).push(await visit(page, slug));
  }
  await browser.close();
  return Object.fromEntries(slugs.map((slug) => [slug, summary(visits.get(slug))]));
}

for (const slowdown of slowdowns) {
  const table = await measure(slowdown);
  console.log(`With the processor slowed ${slowdown}×:`);
  console.table(table);
  for (const [name, target] of Object.entries(TARGETS[slowdown])) {
    const values = slugs.map((slug) => table[slug][name]);
    const over = slugs.filter((slug) => table[slug][name] > target);
    const spread = `median ${quantile(values, 0.5)} ms, worst ${Math.max(...values)} ms`;
    console.log(`${name}: ${spread}, ${over.length} over ${target} ms`, ...over);
  }
}

// Times every page in Chromium, from local disk: its start, its frames and its longest task.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../../tools/chromium.ts";
import { SLUGS } from "../../web/lessons/outline.ts";

function watchLoading() {
  globalThis.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  new MutationObserver(() => {
    globalThis.liveAt ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-engine"] });
}

/** Each frame runs from the input event, at the start of a frame, until that frame is painted. */
async function dragEverything() {
  const frame = (action) =>
    new Promise((done) => {
      requestAnimationFrame(() => {
        const start = performance.now();
        action();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - start);
        port2.postMessage(0);
      });
    });
  const all = (selector) => [...document.querySelectorAll(`[data-figure] ${selector}`)];
  const times = [];
  for (const handle of new Set([all("[data-handle]")[0], all("[data-handle]").at(-1)])) {
    if (!handle) continue;
    const { x, y } = handle.getBoundingClientRect();
    const send = (type, turn) => {
      const at = { clientX: x + 50 * Math.sin(turn), clientY: y + 30 * Math.sin(2 * turn) };
      handle.dispatchEvent(new PointerEvent(type, { ...at, pointerId: 1, bubbles: true }));
    };
    send("pointerdown", 0);
    for (let i = 1; i <= 30; i++) times.push(await frame(() => send("pointermove", i / 4.775)));
    send("lostpointercapture", 0);
  }
  for (const slider of all("input[type=range]")) {
    const [min, max, home] = [slider.min, slider.max, slider.value].map(Number);
    for (let i = 1; i <= 21; i++) {
      slider.value = i > 20 ? home : min + ((max - min) * i) / 20;
      times.push(await frame(() => slider.dispatchEvent(new Event("input"))));
    }
  }
  return times.sort((a, b) => a - b)[Math.floor(0.95 * times.length)];
}

const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
await page.addInitScript(watchLoading);
const table = {};
const slugs = process.env.LESSONS?.split(" ") ?? SLUGS;
// A shared machine has slow spells, so each page gets three visits, minutes apart. Its start and
// its frames count at their best, and its longest task at its worst.
for (const slug of [...slugs, ...slugs, ...slugs]) {
  await page.goto(pathToFileURL(resolve(process.env.SITE ?? "dist/site", `en/${slug}.html`)).href);
  await page.waitForSelector("html[data-engine=ready]");
  await page.waitForSelector("[data-check=pending]", { state: "detached" });
  const frame = await page.evaluate(dragEverything);
  const [live, task] = await page.evaluate(() => {
    const later = tasks.filter(({ startTime }) => startTime > liveAt);
    return [liveAt, Math.max(0, ...later.map(({ duration }) => duration))];
  });
  const earlier = table[slug] ?? { live, frame, task };
  table[slug] = {
    live: Math.round(Math.min(live, earlier.live)),
    frame: Number(Math.min(frame, earlier.frame).toFixed(1)),
    task: Math.max(task, earlier.task),
  };
}
await browser.close();

console.table(table);
for (const [name, budget] of Object.entries({ live: 300, frame: 16, task: 100 })) {
  const values = Object.values(table)
    .map((row) => row[name])
    .sort((a, b) => a - b);
  const over = values.filter((value) => value > budget).length;
  console.log(
    `${name}: median ${values[values.length >> 1]} ms, worst ${values.at(-1)} ms, ${over} over ${budget} ms`,
  );
}

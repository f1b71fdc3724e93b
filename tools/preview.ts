// Builds a few pages apart from the site and photographs them: node tools/preview.ts SLUG...
import "./tsx-hook.ts";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./chromium.ts";

const { positionals: slugs, values } = parseArgs({
  allowPositionals: true,
  options: { state: { type: "string" }, full: { type: "boolean" }, dark: { type: "boolean" } },
});
const folder = resolve("build/preview", slugs[0]);
const { generateSite } = await import("../web/site/generate.tsx");
await generateSite(folder, slugs);

const LAPTOP = { width: 1440, height: 900 };
const SMALL_LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 740 };
/** Below this share of their height, charts look cramped. */
const LEAST_SQUEEZE = 0.6;

const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage({ colorScheme: values.dark ? "dark" : "light" });
page.setDefaultTimeout(90_000);
page.on("pageerror", (error) => console.error(error));

async function settle(): Promise<void> {
  for (let frame = 0; frame < 4; frame++) await page.evaluate("new Promise(requestAnimationFrame)");
}

async function open(slug: string, language: string): Promise<void> {
  const fragment = values.state ? `#v=1&${values.state}` : "";
  await page.setViewportSize(LAPTOP);
  await page.goto(`${pathToFileURL(`${folder}/${language}/${slug}.html`)}${fragment}`);
  await page.waitForSelector("html[data-engine]");
  await page.waitForSelector('[data-check="pending"]', { state: "detached" });
}

async function drag(): Promise<void> {
  const handle = page.locator("[data-figure] [data-handle]").last();
  const box = (await handle.count()) > 0 ? await handle.boundingBox() : null;
  if (!box) return page.locator("[data-figure] :is(input, button)").first().click();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y - 50, { steps: 2 });
  await page.mouse.up();
}

/** Resizes the window, and says what does not fit it. */
async function resize(size: typeof LAPTOP, name: string): Promise<void> {
  await page.setViewportSize(size);
  await page.evaluate(() => scrollTo(0, 0));
  await settle();
  const { sideways, below, squeeze, formulas } = await page.evaluate(() => {
    const stage = document.querySelector(".stage") as HTMLElement;
    const displays = [...document.querySelectorAll(".katex-display, .prose .table")];
    return {
      sideways: document.documentElement.scrollWidth - innerWidth,
      below: stage.scrollHeight - stage.clientHeight,
      squeeze: Number(getComputedStyle(stage).getPropertyValue("--squeeze") || 1),
      formulas: displays
        .filter((formula) => formula.scrollWidth > formula.clientWidth + 2)
        .map((formula) => (formula.querySelector("annotation") ?? formula).textContent.trim()),
    };
  });
  const warn = (fault: string): void =>
    console.error(`${name} at ${size.width} x ${size.height}: ${fault}`);
  if (sideways > 0) warn("the page scrolls sideways");
  if (size !== PHONE && below > 0) warn(`the figure is ${below} px too tall for its column`);
  if (size === LAPTOP && squeeze < LEAST_SQUEEZE)
    warn(`the charts fit only at ${squeeze} of their height`);
  for (const formula of formulas) warn(`wider than its column: ${formula.slice(0, 50)}`);
}

async function scrollToMidExplanation(): Promise<void> {
  await page.evaluate(() => {
    const blocks = document.querySelector(".prose")?.children ?? [];
    blocks[blocks.length >> 1]?.scrollIntoView({ block: "center" });
  });
  await settle();
}

function image(picture: Buffer, type = "png"): string {
  return `<img style="outline: 1px solid #888; max-height: 900px" src="data:image/${type};base64,${picture.toString("base64")}">`;
}

/** A laptop in mid-explanation, a phone's whole figure, and a phone in mid-explanation. */
async function photograph(name: string, extra = ""): Promise<string> {
  await resize(SMALL_LAPTOP, name);
  await resize(LAPTOP, name);
  await scrollToMidExplanation();
  const laptop = await page.screenshot({ path: `${folder}/${name}-laptop.png` });
  await resize(PHONE, name);
  const clip = (await page.locator("[data-figure]").boundingBox()) ?? undefined;
  const whole = await page.screenshot({
    path: `${folder}/${name}-phone.png`,
    clip,
    fullPage: true,
  });
  await scrollToMidExplanation();
  const row = `${image(laptop)}${image(whole)}<div style="width: 360px">${image(await page.screenshot())}${extra}</div>`;
  return `<div style="display: flex; gap: 16px; align-items: start; margin-bottom: 16px">${row}</div>`;
}

for (const slug of slugs) {
  await open(slug, "en");
  if (values.full) {
    await page.addStyleTag({ content: "* { content-visibility: visible !important }" });
    await page.screenshot({ path: `${folder}/${slug}-page.png`, fullPage: true });
  }
  const thumbnail = image(readFileSync(`${folder}/assets/thumbnails/${slug}.svg`), "svg+xml");
  const english = await photograph(`en/${slug}`, `<p style="width: 210px">${thumbnail}</p>`);
  await open(slug, "zh");
  await drag();
  const chinese = await photograph(`zh/${slug}`);
  await page.goto("about:blank");
  await page.setViewportSize({ width: 2180, height: 400 });
  await page.setContent(english + chinese);
  await page.screenshot({ path: `${folder}/${slug}.png`, fullPage: true });
  console.log(`${folder}/${slug}.png`);
}
await browser.close();

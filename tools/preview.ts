// Builds a few pages apart from the site and photographs them: node tools/preview.ts SLUG...
import "./tsx-hook.ts";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { chromium, type Page } from "@playwright/test";
import { chromiumPath } from "./chromium.ts";

const { positionals: slugs, values } = parseArgs({
  allowPositionals: true,
  options: { state: { type: "string" }, full: { type: "boolean" }, dark: { type: "boolean" } },
});
const folder = resolve("build/preview", slugs[0]);
const { generateSite } = await import("../web/site/generate.tsx");
await generateSite(folder, slugs);

const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage({ colorScheme: values.dark ? "dark" : "light" });
page.setDefaultTimeout(90_000);
page.on("pageerror", (error) => console.error(error));

async function open(slug: string, language: string): Promise<void> {
  const fragment = values.state ? `#v=1&${values.state}` : "";
  await page.setViewportSize({ width: 1100, height: 1000 });
  await page.goto(`${pathToFileURL(`${folder}/${language}/${slug}.html`)}${fragment}`);
  await page.waitForSelector("html[data-engine]");
  await page.waitForSelector('[data-check="pending"]', { state: "detached" });
}

async function drag(on: Page): Promise<void> {
  const handle = on.locator("[data-figure] [data-handle]").last();
  const box = (await handle.count()) > 0 ? await handle.boundingBox() : null;
  if (!box) return on.locator("[data-figure] :is(input, button)").first().click();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await on.mouse.move(x, y);
  await on.mouse.down();
  await on.mouse.move(x + 60, y - 50, { steps: 2 });
  await on.mouse.up();
}

async function figure(width: number): Promise<string> {
  await page.setViewportSize({ width, height: 1000 });
  await page.waitForTimeout(300);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  if (overflow > 0) console.error(`${page.url()} scrolls sideways at ${width} px`);
  const picture = await page.locator("[data-figure]").screenshot();
  return `<img src="data:image/png;base64,${picture.toString("base64")}">`;
}

for (const slug of slugs) {
  await open(slug, "en");
  if (values.full) await page.screenshot({ path: `${folder}/${slug}-page.png`, fullPage: true });
  const [wide, narrow] = [await figure(1100), await figure(360)];
  await open(slug, "zh");
  await drag(page);
  const [wideDragged, narrowDragged] = [await figure(1100), await figure(360)];
  await page.setViewportSize({ width: 1740, height: 400 });
  await page.goto("about:blank");
  await page.setContent(`<body style="display: flex; gap: 20px; align-items: start">
    <div style="display: grid; gap: 20px">${wide}${wideDragged}</div>${narrow}${narrowDragged}`);
  await page.screenshot({ path: `${folder}/${slug}.png`, fullPage: true });
  console.log(`${folder}/${slug}.png`);
}
await browser.close();

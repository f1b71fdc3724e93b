// Seeded random drags, clicks, keys and extreme values on every figure.
import * as fc from "fast-check";
import { shareOf } from "../../share.js";
import { ON_DISK } from "../hosts.js";
import { expect, LESSONS, open, test } from "../support.js";

const share = fc.oneof(
  fc.constantFrom(0, 1),
  fc.nat(1000).map((n) => n / 1000),
);
const actions = (seed, numRuns) =>
  fc.sample(fc.noBias(fc.record({ pick: fc.nat(9999), x: share, y: share })), { seed, numRuns });

/** Runs in the page, and returns each place where the figure showed a broken number. */
async function misuse(moves) {
  const figure = document.querySelector("[data-figure]");
  const KEYS = ["ArrowUp", "ArrowLeft", "Delete", "Enter", "PageDown"];
  const KINDS = [
    "[data-handle]",
    "input[type=range]",
    ".pressable",
    "input[type=checkbox], button:enabled:not(figcaption *)",
  ];
  const faults = [];
  for (const { pick, x, y } of moves) {
    const groups = KINDS.map((kind) => figure.querySelectorAll(kind)).filter((all) => all.length);
    const group = groups[pick % groups.length];
    const target = group[Math.floor(pick / 12) % group.length];
    const box = (target.closest(".chart") ?? target).getBoundingClientRect();
    const place = { clientX: box.x + x * box.width, clientY: box.y + y * box.height };
    const point = (type, at) =>
      target.dispatchEvent(new PointerEvent(type, { ...at, pointerId: 1, bubbles: true }));
    if (target.type === "range") {
      target.value = Number(target.min) + x * (target.max - target.min);
      target.dispatchEvent(new Event("input"));
    } else if (!target.matches("[data-handle]")) {
      point("click", place);
    } else if (pick % 7 < 2) {
      target.dispatchEvent(new KeyboardEvent("keydown", { key: KEYS[pick % KEYS.length] }));
    } else {
      const { left, top } = target.getBoundingClientRect();
      point("pointerdown", { clientX: left + 22, clientY: top + 22 });
      point("pointermove", place);
      point("lostpointercapture", place);
    }
    await new Promise((resume) => setTimeout(resume));
    faults.push(
      ...(figure.innerHTML.match(/.{0,60}((?<!“)NaN|undefined|Infinity)/) ?? []).slice(0, 1),
    );
  }
  return faults;
}

/** Bytes of the script heap and of the engine's memory, and the number of nodes. */
async function footprint(page, session) {
  await page
    .locator("figcaption")
    .getByRole("button", { name: /^(Reset|重置)$/ })
    .click();
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes } = await session.send("Memory.getDOMCounters");
  const engine = await page.evaluate("memories.reduce((sum, m) => sum + m.buffer.byteLength, 0)");
  return { usedSize, nodes, engine };
}

function watchMemories() {
  globalThis.memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...inputs) => {
    const made = await instantiate(...inputs);
    const exported = Object.values((made.instance ?? made).exports);
    memories.push(...exported.filter((value) => value instanceof WebAssembly.Memory));
    return made;
  };
}

for (const [i, slug] of shareOf([...LESSONS.entries()])) {
  test(`${slug} survives rough use and does not grow`, async ({ page }) => {
    await page.addInitScript(watchMemories);
    await open(page, `${ON_DISK}/${i % 2 ? "zh" : "en"}/${slug}.html`);
    await expect(page.locator("[data-check=pending]")).toHaveCount(0);
    const session = await page.context().newCDPSession(page);
    expect(await page.evaluate(misuse, await actions(1, 80))).toEqual([]);
    const warm = await footprint(page, session);
    expect(await page.evaluate(misuse, await actions(2, 220))).toEqual([]);
    const later = await footprint(page, session);
    expect(warm.engine).toBeGreaterThan(0);
    expect(later.engine).toBe(warm.engine);
    expect(later.usedSize - warm.usedSize).toBeLessThan(3_000_000);
    expect(later.nodes).toBeLessThan(1.25 * warm.nodes);
  });
}

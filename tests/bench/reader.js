// What pages.js runs inside a page. Each function is sent there alone, as text.

export function watchLoading() {
  globalThis.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  new MutationObserver(() => {
    globalThis.liveAt ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-engine"] });
}

/**
 * Drags the first and last handles and every slider, and returns the time of each frame: from the
 * input event, at the start of a frame, until that frame is painted. A drag's first frame includes
 * the press, and the release is a frame too.
 */
export async function dragEverything() {
  const times = [];
  const frame = (action) =>
    new Promise((done) => {
      requestAnimationFrame(() => {
        const start = performance.now();
        action();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(times.push(performance.now() - start));
        port2.postMessage(0);
      });
    });
  const send = (target, type, at) =>
    target.dispatchEvent(
      new PointerEvent(type, { ...at, buttons: at ? 1 : 0, pointerId: 1, bubbles: true }),
    );

  async function drag(target, moves, move, from) {
    for (let i = 1; i <= moves; i++) {
      await frame(() => {
        if (i === 1) send(target, "pointerdown", from);
        move(i);
      });
    }
    await frame(() => {
      for (const type of ["pointerup", "lostpointercapture"]) send(target, type);
    });
  }

  const all = (selector) => [...document.querySelectorAll(`[data-figure] ${selector}`)];
  for (const handle of new Set([all("[data-handle]")[0], all("[data-handle]").at(-1)])) {
    if (!handle) continue;
    const { x, y } = handle.getBoundingClientRect();
    const at = (turn) => ({
      clientX: x + 50 * Math.sin(turn),
      clientY: y + 30 * Math.sin(2 * turn),
    });
    await drag(handle, 30, (i) => send(handle, "pointermove", at(i / 4.775)), at(0));
  }
  for (const slider of all("input[type=range]")) {
    const [min, max, home] = [slider.min, slider.max, slider.value].map(Number);
    await drag(slider, 21, (i) => {
      slider.value = i > 20 ? home : min + ((max - min) * i) / 20;
      slider.dispatchEvent(new Event("input"));
    });
  }
  return times;
}

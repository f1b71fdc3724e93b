// A place in a page that means the same in both languages and at any width. "3.25" is a quarter of
// the way through the blocks under the third heading, and "3.25_0_2" also has two folds open.

const BLOCKS =
  "main :is(h1, h2, .prose > *, section > details, [data-check], .question, .task, " +
  "[data-exercise], .cell, .course-map > div, .course-navigation)";
/** The reader is taken to be this many pixels below the top of the window. */
const EYE = 40;
/** The blocks near a new place are laid out only once they are on the screen, with their fonts. */
const FRAMES_TO_SETTLE = 4;
const REST_MS = 200;

function folds(): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>("main :is(.prose, section) > details")];
}

function sections(): Element[][] {
  const all: Element[][] = [];
  for (const block of document.querySelectorAll(BLOCKS)) {
    if (block.parentElement?.closest(BLOCKS)) continue;
    if (block.matches("h1, h2")) all.push([]);
    all.at(-1)?.push(block);
  }
  return all;
}

/** Empty at the top of the page. */
function currentPlace(): string {
  const all = sections();
  // On a narrow screen the whole figure comes between the title and the text.
  const opening = document.querySelector(".reading") ?? all[0][0];
  if (opening.getBoundingClientRect().top > Math.min(scrollY, innerHeight / 2)) return "";
  const open = folds().flatMap((fold, i) => (fold.open ? [i] : []));
  for (const [section, blocks] of all.entries()) {
    for (const [i, block] of blocks.entries()) {
      const { top, bottom, height } = block.getBoundingClientRect();
      if (bottom <= EYE) continue;
      const passed = (i + Math.max(EYE - top, 0) / height) / blocks.length;
      return [(section + passed).toFixed(4), ...open].join("_");
    }
  }
  return "";
}

function goTo(place: string): void {
  const [position, ...open] = place.split("_").map(Number);
  for (const [i, fold] of folds().entries()) fold.open ||= open.includes(i);
  let frames = FRAMES_TO_SETTLE;
  const approach = (): void => {
    const blocks = sections()[Math.floor(position)];
    if (!blocks) return;
    // Rounding must not take the top of a block for the bottom of the one before.
    const passed = Math.min((position % 1) + 1e-4, 0.9999) * blocks.length;
    const { top, height } = blocks[Math.floor(passed)].getBoundingClientRect();
    scrollBy(0, top + (passed % 1) * height - EYE);
    if ("awaitsFonts" in document.documentElement.dataset || frames-- > 0)
      requestAnimationFrame(approach);
  };
  approach();
}

export function searchFor(place: string): string {
  return place && `?at=${place}`;
}

/** Goes to the place that the address names, and reports each place where the reader rests. */
export function followPlace(onRest: (place: string) => void): void {
  const address = new URL(location.href);
  const asked = address.searchParams.get("at");
  if (asked) {
    goTo(asked);
    // A reload, Back or a copied link should not return there.
    address.searchParams.delete("at");
    history.replaceState(history.state, "", address);
  }

  const link = document.querySelector(".language a") as HTMLAnchorElement;
  const masthead = document.querySelector(".masthead") as HTMLElement;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function rest(): void {
    clearTimeout(timer);
    timer = undefined;
    const place = currentPlace();
    link.search = searchFor(place);
    onRest(place);
  }
  function move(): void {
    masthead.toggleAttribute("data-scrolled", scrollY > masthead.offsetHeight);
    clearTimeout(timer);
    timer = setTimeout(rest, REST_MS);
  }
  addEventListener("scroll", move, { passive: true });
  addEventListener("toggle", move, true);
  link.addEventListener("click", rest);
  // A tab that was opened in the background, or is closed unread, is not where the reader left off.
  addEventListener("pagehide", () => timer && rest());
  for (const type of ["visibilitychange", "pageshow"]) {
    addEventListener(type, () => document.hidden || move());
  }
}

// A colour means one thing, so a symbol and a shape of the same colour light each other.

/** The colours that text can take. */
export const COLORS = ["model", "best", "loss", "rival", "pos", "neg", "third", "muted"];
const selectorOf = (colors: string[]): string => colors.map((color) => `.c-${color}`).join();
const COLORED = selectorOf(COLORS);
const TEXT = ".prose, .text";
const PLOT = ".chart svg";

/** A thin line is found from this many pixels away. */
const REACH = 4;
const STEPS = [-REACH, 0, REACH];
const AROUND = STEPS.flatMap((across) => STEPS.map((down) => [across, down]));

function colorsOf(elements: Iterable<Element | null | undefined>): string[] {
  const found = [...elements].map((element) => element?.closest(COLORED));
  return COLORS.filter((color) => found.some((one) => one?.classList.contains(`c-${color}`)));
}

/** Marks let the pointer through to the chart, so the topmost one is found by its geometry. */
function shapeAt(plot: Element, { clientX, clientY }: PointerEvent): Element | undefined {
  const paths = [...plot.querySelectorAll<SVGPathElement>(".stroke, .dots, .square, .area")];
  const isUnder = (path: SVGPathElement): boolean => {
    const { left, right, top, bottom } = path.getBoundingClientRect();
    const away = Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
    if (away > 4 * REACH || !path.closest(COLORED)) return false;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(path.getScreenCTM()?.inverse());
    if (!path.matches(".stroke")) return path.isPointInFill(new DOMPoint(x, y));
    return AROUND.some(([across, down]) =>
      path.isPointInStroke(new DOMPoint(x + across, y + down)),
    );
  };
  return paths.reverse().find(isUnder);
}

/** Marks with `data-lit` what goes with the symbol or shape in `scope` that is pointed at or focused. */
export function connectLighting(scope: Element, signal: AbortSignal): void {
  let shown = "";

  function light(colors: string[], isFromText = false): void {
    const key = colors.length > 0 ? `${colors} ${isFromText}` : "";
    if (key === shown) return;
    shown = key;
    for (const element of scope.querySelectorAll("[data-lit]")) element.removeAttribute("data-lit");
    if (colors.length === 0) return;
    const wanted = selectorOf(colors);
    for (const symbol of scope.querySelectorAll(`:is(${TEXT}) :is(${wanted})`)) {
      symbol.setAttribute("data-lit", "on");
    }
    if (!isFromText || !scope.querySelector(`${PLOT} :is(${wanted})`)) return;
    for (const shape of scope.querySelectorAll(`${PLOT} :is(${COLORED})`)) {
      shape.setAttribute("data-lit", shape.matches(wanted) ? "on" : "off");
    }
  }

  function onPoint(event: Event): void {
    const pointer = event as PointerEvent;
    if (pointer.buttons && event.type === "pointermove") return;
    const target = event.target as Element;
    const plot = target.closest(PLOT);
    if (target.closest(TEXT)) light(colorsOf([target]), true);
    else light(colorsOf([plot && (target.closest(COLORED) ?? shapeAt(plot, pointer))]));
  }

  function onFocus(event: Event): void {
    const target = event.target as Element;
    if (!target.matches(":focus-visible")) return;
    if (target.closest(TEXT)) light(colorsOf([target, ...target.querySelectorAll(COLORED)]), true);
    else light(colorsOf([target.closest(PLOT) && target]));
  }

  // Before the event changes the figure, which would have to be laid out for the search.
  scope.addEventListener("pointermove", onPoint, { signal, capture: true });
  scope.addEventListener("pointerdown", onPoint, { signal, capture: true });
  scope.addEventListener("focusin", onFocus, { signal });
  scope.addEventListener("focusout", () => light([]), { signal });
  // A finger leaves as it lifts, and what it tapped stays lit.
  const onLeave = (event: Event): void => {
    if ((event as PointerEvent).pointerType !== "touch") light([]);
  };
  scope.addEventListener("pointerleave", onLeave, { signal });
}

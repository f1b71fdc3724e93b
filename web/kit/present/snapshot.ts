// A figure as one picture that needs no stylesheet: its charts, and the words and numbers round them.

const SVG = "http://www.w3.org/2000/svg";
const PAINT = ["fill", "stroke"].flatMap((part) => [part, `${part}-opacity`]);
const FONT = ["font-size", "font-weight", "font-style"];
const STYLES = [
  ...PAINT,
  ...FONT,
  ...["fill-rule", "stroke-width", "stroke-linecap", "stroke-linejoin", "paint-order"],
  ...["opacity", "visibility"],
];
/** What is there to be pressed or to be heard, and the prose. */
const LEFT_OUT = `button, input, select, textarea, legend, .toggle, .transport, .slider-marks,
  figcaption, .guest-caption, .sheet, .unseen, .katex-mathml`;
const MARGIN = 12;

type Box = Record<"x" | "y" | "width" | "height", number>;
type Place = (part: { getBoundingClientRect(): DOMRect }) => Box;

function element(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

function styledCopy(original: Element): Element {
  const copy = original.cloneNode(true) as Element;
  const parts = copy.querySelectorAll("*");
  for (const [i, source] of original.querySelectorAll("*").entries()) {
    const style = getComputedStyle(source);
    const isLeaf = source.childElementCount === 0;
    for (const name of isLeaf ? STYLES : [])
      parts[i].setAttribute(name, style.getPropertyValue(name));
    if (source.matches("[data-handle], .ground")) parts[i].remove();
    for (const name of ["class", "style"]) parts[i].removeAttribute(name);
  }
  return copy;
}

function drawing(plot: SVGElement, place: Place): SVGElement {
  const box = place(plot);
  // The root sign of a formula is a very long drawing that its parent crops.
  const isCropped = plot.closest(".katex") !== null;
  const frame = element("svg", {
    ...box,
    viewBox: plot.getAttribute("viewBox") ?? `0 0 ${box.width} ${box.height}`,
    preserveAspectRatio: plot.getAttribute("preserveAspectRatio") ?? "xMidYMid",
    overflow: isCropped ? "hidden" : "visible",
  });
  frame.append(...styledCopy(plot).children);
  return frame;
}

/** One element for each line that the text takes on the page. */
function lines(node: Text, place: Place): SVGElement[] {
  const style = getComputedStyle(node.parentElement as Element);
  const font = [...FONT, "font-family"].map((name) => [name, style.getPropertyValue(name)]);
  const look = { ...Object.fromEntries(font), fill: style.color, "dominant-baseline": "central" };
  const range = document.createRange();
  const made: SVGElement[] = [];
  let top = -Infinity;
  let start = 0;
  for (const letter of node.data) {
    range.setStart(node, start);
    start += letter.length;
    range.setEnd(node, start);
    const { x, y, width, height } = place(range);
    if (letter.trim() && width > 0 && y > top + height / 2) {
      made.push(element("text", { x, y: y + height / 2, ...look }));
      top = y;
    }
    made.at(-1)?.append(letter);
  }
  for (const line of made) line.normalize();
  return made;
}

/** A fill, such as a marked row's, and a line beneath, such as a fraction's. */
function backdrop(part: Element, place: Place): SVGElement[] {
  const style = getComputedStyle(part);
  const box = place(part);
  const rule = Number.parseFloat(style.borderBottomWidth);
  const under = { ...box, y: box.y + box.height - rule, height: rule };
  const isFilled = style.backgroundColor !== "rgba(0, 0, 0, 0)" && box.height > 0;
  return [
    ...(isFilled ? [element("rect", { ...box, fill: style.backgroundColor })] : []),
    ...(rule > 0 ? [element("rect", { ...under, fill: style.borderBottomColor })] : []),
  ];
}

function partsOf(parent: Element, place: Place): SVGElement[] {
  return [...parent.childNodes].flatMap((node) => {
    if (node instanceof Text) return lines(node, place);
    if (!(node instanceof Element) || node.matches(LEFT_OUT)) return [];
    const { display, visibility } = getComputedStyle(node);
    if (display === "none" || visibility === "hidden") return [];
    if (node instanceof SVGElement) return drawing(node, place);
    return [...backdrop(node, place), ...partsOf(node, place)];
  });
}

export function svgOf(figure: HTMLElement): string {
  const origin = figure.getBoundingClientRect();
  const zoom = origin.width / figure.offsetWidth;
  const place: Place = (part) => {
    const { left, top, width, height } = part.getBoundingClientRect();
    const [x, y] = [(left - origin.left) / zoom + MARGIN, (top - origin.top) / zoom + MARGIN];
    return { x, y, width: width / zoom, height: height / zoom };
  };
  const parts = partsOf(figure, place);
  const bottomOf = (part: SVGElement): number =>
    Number(part.getAttribute("y")) + Number(part.getAttribute("height") ?? MARGIN);
  const width = figure.offsetWidth + 2 * MARGIN;
  const height = Math.ceil(Math.max(0, ...parts.map(bottomOf))) + MARGIN;
  const style = getComputedStyle(figure);
  const picture = element("svg", { width, height, "font-family": style.fontFamily });
  const paper = element("rect", { width, height, fill: style.getPropertyValue("--paper").trim() });
  picture.append(paper, ...parts);
  return new XMLSerializer().serializeToString(picture);
}

/** At twice the size, for a sharp screen or a slide. */
export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

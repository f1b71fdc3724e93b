// The charts of a figure as one picture that needs no stylesheet.

const SVG = "http://www.w3.org/2000/svg";
const PAINT = ["fill", "stroke"].flatMap((part) => [part, `${part}-opacity`]);
const STYLES = [
  ...PAINT,
  ...["fill-rule", "stroke-width", "stroke-linecap", "stroke-linejoin", "paint-order"],
  ...["opacity", "visibility", "font-size", "font-weight"],
];
const MARGIN = 12;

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

export function svgOf(figure: HTMLElement): string {
  const charts = [...figure.querySelectorAll<HTMLElement>(".chart > div")];
  const origin = figure.getBoundingClientRect();
  const zoom = origin.width / figure.offsetWidth;
  const place = (part: Element) => {
    const { left, top, width, height } = part.getBoundingClientRect();
    const [x, y] = [(left - origin.left) / zoom + MARGIN, (top - origin.top) / zoom + MARGIN];
    return { x, y, width: width / zoom, height: height / zoom };
  };
  const width = figure.offsetWidth + 2 * MARGIN;
  const height =
    Math.ceil(Math.max(0, ...charts.map(place).map(({ y, height }) => y + height))) + MARGIN;
  const style = getComputedStyle(figure);
  const picture = element("svg", { width, height, "font-family": style.fontFamily });
  picture.append(
    element("rect", { width, height, fill: style.getPropertyValue("--paper").trim() }),
  );

  for (const chart of charts) {
    const [heading, plot] = chart.children;
    const { x, y } = place(heading);
    const indent = Number.parseFloat(getComputedStyle(heading).paddingLeft);
    const title = element("text", {
      x: x + indent,
      y: y + 14,
      fill: style.color,
      "font-size": 14,
      "font-weight": 600,
    });
    title.textContent = heading.textContent;
    const frame = element("svg", {
      ...place(plot),
      viewBox: plot.getAttribute("viewBox") ?? "",
      overflow: "visible",
    });
    frame.append(...styledCopy(plot).children);
    picture.append(title, frame);
  }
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

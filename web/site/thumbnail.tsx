import { render } from "preact-render-to-string";
import { type Experiment, ExperimentContext, Figure } from "../kit/host.ts";
import { ImposedSize } from "../marks/plot-size.ts";

/** Twice the size in the course map. */
const [WIDTH, HEIGHT] = [300, 204];
const GAP = 10;
const PLOT = /<svg role="presentation" width="(\d+)" height="(\d+)"[^>]*>/g;
const WORDS = /<(text|title)\b[\s\S]*?<\/\1>/g;

/** What lies between an opening <svg> tag, just before `markup`, and the tag that closes it. */
function contentOf(markup: string): string {
  let depth = 1;
  for (const { 0: tag, index } of markup.matchAll(/<\/?svg\b/g)) {
    depth += tag === "<svg" ? 1 : -1;
    if (depth === 0) return markup.slice(0, index);
  }
  return markup;
}

/** HTML lets an attribute go without a value, and an SVG file does not. */
function asXml(markup: string): string {
  return markup.replace(/ ([\w:-]+)(="[^"]*")?/g, (_, name, value = '=""') => ` ${name}${value}`);
}

/** The charts that a lesson has chosen, drawn afresh side by side, small and without words. */
export function thumbnailOf(experiment: Experiment, styles: string): string {
  const { charts = [1], scene } = experiment.lesson.thumbnail ?? {};
  if (scene && !experiment.load(scene)) throw new Error("The thumbnail's scene is refused.");
  const pitch = (WIDTH + GAP) / charts.length;
  const room = Math.floor(pitch - GAP);
  const figure = render(
    <ExperimentContext.Provider value={experiment}>
      <ImposedSize.Provider value={[room, HEIGHT]}>
        <Figure />
      </ImposedSize.Provider>
    </ExperimentContext.Provider>,
  );
  const drawn = [...figure.matchAll(PLOT)];
  const plots = charts.map((chart, i) => {
    const found = drawn[chart - 1];
    if (!found) throw new Error(`The figure has no chart ${chart} for its thumbnail.`);
    const [tag, width, height] = found;
    const marks = asXml(contentOf(figure.slice(found.index + tag.length)).replace(WORDS, ""));
    const [x, y] = [i * pitch + (room - Number(width)) / 2, (HEIGHT - Number(height)) / 2];
    return `<svg x="${x}" y="${y}" width="${width}" height="${height}">${marks}</svg>`;
  });
  const frame = `viewBox="0 0 ${WIDTH} ${HEIGHT}" style="--weight:1.4"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}><style>${styles}</style>${plots.join("")}</svg>`;
}

const PLOT = /<svg role="presentation" width="(\d+)" height="(\d+)"[^>]*>([\s\S]*?)<\/svg>/;

/** The first plot of a page's markup as a picture of its own, without its words. */
export function thumbnailOf(page: string, styles: string): string {
  const [, width, height, marks] = PLOT.exec(page) ?? [];
  const quiet = marks.replace(/<text[\s\S]*?<\/text>|<circle data-handle[\s\S]*?<\/circle>/g, "");
  const frame = `viewBox="0 0 ${width} ${height}" style="--weight:1.8"`;
  const plot = `<svg width="${width}" height="${height}">${quiet}</svg>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}><style>${styles}</style>${plot}</svg>`;
}

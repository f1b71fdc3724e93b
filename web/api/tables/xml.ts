import { decode, Parser } from "saxen";
import { LinlabError } from "../error.ts";

export type Attributes = Record<string, string | undefined>;

interface Visitor {
  open?(name: string, attributes: () => Attributes): void;
  /** `text` is what stood since the last tag opened. Returns false to stop. */
  close?(name: string, text: string): boolean | undefined;
}

export function damagedWorkbook(): LinlabError {
  const reason = "it is not an xlsx workbook; save it again as xlsx or CSV";
  return new LinlabError("unreadable-file", reason);
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** Visits the elements of a part of a workbook, by their names without a namespace prefix. */
export function walk(xml: string, { open, close }: Visitor): void {
  const parser = new Parser();
  let text = "";
  parser.on("openTag", (name, attributes) => {
    text = "";
    open?.(withoutPrefix(name), attributes);
  });
  parser.on("text", (piece) => {
    text += decode(piece);
  });
  parser.on("cdata", (piece) => {
    text += piece;
  });
  parser.on("closeTag", (name) => {
    if (close?.(withoutPrefix(name), text) === false) parser.stop();
  });
  parser.on("error", () => {
    throw damagedWorkbook();
  });
  if (xml) parser.parse(xml);
}

/** The attributes of each element of this name, or only of those inside a `parent`. */
export function elements(xml: string, wanted: string, parent?: string): Attributes[] {
  const found: Attributes[] = [];
  let isInside = parent === undefined;
  walk(xml, {
    open(name, attributes) {
      isInside ||= name === parent;
      if (!isInside || name !== wanted) return;
      const entries = Object.entries(attributes());
      found.push(Object.fromEntries(entries.map(([k, v = ""]) => [withoutPrefix(k), decode(v)])));
    },
    close: (name) => name !== parent,
  });
  return found;
}

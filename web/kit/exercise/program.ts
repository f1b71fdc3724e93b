import { type Fault, guarded, TICK } from "../cell/guard.ts";
import type { Exercise } from "./exercise.ts";
import { type Part, partsNamedIn } from "./library.ts";
import * as tools from "./tools.ts";

/** A script on the page finds its port here. A worker is its own port. */
export const PORT = "linlabPort";

const STRICT = '"use strict";';

/**
 * One script: the reader's code from line 1, so that the browser's line numbers are theirs; the
 * earlier functions that it calls; and the runtime. Or the code's syntax error.
 */
export function programOf(
  exercise: Exercise,
  code: string,
  earlier: Part[],
  runtime: string,
): string | Fault {
  const own = guarded(STRICT + code);
  if (typeof own !== "string") return own;
  const library = partsNamedIn(code, earlier);
  const scope = [
    ...Object.keys(tools),
    ...library.map(({ name }) => name),
    "print",
    "console",
    TICK,
  ];
  const part = (name: string, source: string): string =>
    `["${name}", ({${scope}}) => (() => {${source}\n;return typeof ${name} === "undefined" ? null : ${name};})()]`;
  const parts = library.map(({ name, code }) => {
    return part(name, guarded(STRICT + code, { hasLines: false }) as string);
  });
  return `{const linlabOwn = ${part(exercise.name, own)};
    (() => {${runtime}; return made;})().serve(self.${PORT} ?? self, {
      parts: [${[...parts, "linlabOwn"]}],
      lines: ${code.split("\n").length},
      run: ${exercise.figure.run},
    });}`;
}

import { type AnyNode, parse } from "acorn";
import { full } from "acorn-walk";

/** The name by which guarded code calls its budget. */
export const TICK = "linlabTick";

export interface Fault {
  text: string;
  line?: number;
}

function insertionsFor(node: AnyNode, hasLines: boolean): [place: number, text: string][] {
  switch (node.type) {
    case "WhileStatement":
    case "DoWhileStatement":
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
      return [
        [node.body.start, `{${TICK}(${hasLines ? node.loc?.start.line : ""});`],
        [node.body.end, "}"],
      ];
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      if (node.body.type === "BlockStatement") return [[node.body.start + 1, `${TICK}();`]];
      return [
        [node.body.start, `(${TICK}(),`],
        [node.body.end, ")"],
      ];
    default:
      return [];
  }
}

interface Options {
  /** A cell is the body of an async function. */
  isBody?: boolean;
  /** False for code that the reader does not have on screen. */
  hasLines?: boolean;
}

/** The same code on the same lines, with a tick in each loop and function; or its syntax error. */
export function guarded(code: string, { isBody, hasLines = true }: Options = {}): string | Fault {
  const insertions: [number, string][] = [];
  try {
    const program = parse(code, {
      ecmaVersion: "latest",
      locations: true,
      allowAwaitOutsideFunction: isBody,
      allowReturnOutsideFunction: isBody,
    });
    full(program, (node) => insertions.push(...insertionsFor(node, hasLines)));
  } catch (error) {
    const { loc } = error as { loc?: { line: number } };
    return { text: String(error).replace(/ \(\d+:\d+\)$/, ""), line: loc?.line };
  }
  // The walk meets inner nodes first and the sort is stable, so brackets close in order.
  insertions.sort((a, b) => a[0] - b[0]);
  const pieces = insertions.map(([place, text], i) => {
    return code.slice(insertions[i - 1]?.[0] ?? 0, place) + text;
  });
  return pieces.join("") + code.slice(insertions.at(-1)?.[0] ?? 0);
}

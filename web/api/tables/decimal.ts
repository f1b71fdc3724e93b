import { LinlabError } from "../error.ts";
import { type Decimal, parseNumber } from "./cells.ts";
import type { Body } from "./rows.ts";

const ENOUGH_VOTES = 1000;

/** The mark that most cells settle on. "1,234" reads both ways and settles nothing. */
export function findDecimal({ names, rows }: Body, delimiter: string): Decimal {
  const votes = { ".": 0, ",": 0 };
  let undecided: LinlabError | undefined;
  rows((cells, line) => {
    for (const [j, cell] of cells.entries()) {
      if (typeof cell === "number" || !/[.,]/.test(cell)) continue;
      const [byPoint, byComma] = [parseNumber(cell, "."), parseNumber(cell, ",")];
      if (byPoint !== undefined && byComma !== undefined) {
        const reason = `"${cell}" could be ${byPoint} or ${byComma}; say which mark is the decimal`;
        undecided ??= new LinlabError("ambiguous-number", reason, { column: names[j], row: line });
      } else if ((byPoint ?? byComma) !== undefined) {
        votes[byPoint === undefined ? "," : "."] += 1;
      }
    }
    return votes["."] + votes[","] < ENOUGH_VOTES;
  });
  // Programs that separate cells by commas write decimal points.
  if (undecided && votes["."] + votes[","] === 0 && delimiter !== ",") throw undecided;
  return votes[","] > votes["."] ? "," : ".";
}

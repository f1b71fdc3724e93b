// The lab benchmark's files: 100,000 rows of 49 standard normal features and a target.
import { writeFileSync } from "node:fs";

const [ROWS, FEATURES] = [100_000, 49];
const SITES = ["north", "south", "east", "west", "centre"];
/** Spelling numbers is slow, so each cell is drawn from this many. */
const POOL = 200_000;

/** An untidy table has a column of text, one cell in 500 missing, and the line ends of Windows. */
export function writeTable(path, { digits, isUntidy = false, isBinary = false }) {
  let state = 1;
  function uniform() {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  }
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const values = Array.from({ length: POOL }, normal);
  const spelled = values.map((value) => value.toPrecision(digits));
  const weights = Array.from({ length: FEATURES }, () => (2 * normal()) / Math.sqrt(FEATURES));

  const lines = [[...weights.map((_, j) => `x${j}`), "y"].join()];
  for (let row = 0; row < ROWS; row++) {
    let score = 0.3;
    const cells = weights.map((weight, j) => {
      if (isUntidy && j === 3) return SITES[Math.floor(uniform() * SITES.length)];
      const drawn = Math.floor(uniform() * POOL);
      score += weight * values[drawn];
      return isUntidy && uniform() < 0.002 ? "" : spelled[drawn];
    });
    const y = isBinary
      ? Number(uniform() < 1 / (1 + Math.exp(-score)))
      : (score + normal()).toPrecision(digits);
    lines.push(`${cells.join()},${y}`);
  }
  writeFileSync(path, lines.join(isUntidy ? "\r\n" : "\n"));
}

import type { Frame } from "./frame.ts";

/** The value at (xs[i], ys[j]) is values[j * xs.length + i]. Both axes are evenly spaced. */
export interface Lattice {
  xs: readonly number[];
  ys: readonly number[];
  values: ArrayLike<number>;
}

const OUTSIDE = -Number.MAX_VALUE;

/** The values, with a border one node wide that lies below every level, so that all rings close. */
function bordered({ xs, ys, values }: Lattice): Float64Array {
  const width = xs.length + 2;
  const nodes = new Float64Array(width * (ys.length + 2)).fill(OUTSIDE);
  for (let j = 0; j < ys.length; j++) {
    for (let i = 0; i < xs.length; i++) {
      nodes[(j + 1) * width + i + 1] = Math.max(Math.min(values[j * xs.length + i], 1e300), -1e300);
    }
  }
  return nodes;
}

/**
 * For each level, the outline of where values >= level, as rings to fill by the even-odd rule. Parts
 * along the lattice's edge lie half a cell outside it. This is marching squares without the sorting
 * of rings into polygons that a general library does, which costs most of a frame.
 */
export function levelPaths(frame: Frame, lattice: Lattice, levels: readonly number[]): string[] {
  const { xs, ys } = lattice;
  const nodes = bordered(lattice);
  const width = xs.length + 2;
  const [xStep, yStep] = [xs[1] - xs[0], ys[1] - ys[0]];

  /** Where the level crosses the edge from a node above it to a neighbour below it. */
  function crossing(inner: number, outer: number, level: number): string {
    const share =
      nodes[outer] === OUTSIDE ? 0.5 : (nodes[inner] - level) / (nodes[inner] - nodes[outer]);
    const isAcross = Math.abs(outer - inner) === 1;
    const shift = Math.sign(outer - inner) * share;
    const i = (inner % width) - 1 + (isAcross ? shift : 0);
    const j = Math.floor(inner / width) - 1 + (isAcross ? 0 : shift);
    return `${frame.x(xs[0] + i * xStep)},${frame.y(ys[0] + j * yStep)}`;
  }

  /** Walks from edge to edge, keeping the high side on one hand, until it is back at the start. */
  function ring(start: number, level: number, isDone: Uint8Array): string {
    const points: string[] = [];
    let inner = start;
    let outer = start - 1;
    do {
      const out = outer - inner;
      if (out === -1) isDone[inner] = 1;
      points.push(crossing(inner, outer, level));
      const ahead = Math.abs(out) === 1 ? out * width : -Math.sign(out);
      if (!(nodes[inner + ahead] >= level)) {
        outer = inner + ahead;
      } else if (nodes[outer + ahead] >= level) {
        inner = outer + ahead;
      } else {
        inner += ahead;
        outer += ahead;
      }
    } while (inner !== start || outer !== start - 1);
    return `M${points.join(" ")}Z`;
  }

  return levels.map((level) => {
    const isDone = new Uint8Array(nodes.length);
    let path = "";
    for (let node = width; node < nodes.length - width && level > OUTSIDE; node++) {
      const entersHere = nodes[node] >= level && !(nodes[node - 1] >= level);
      if (entersHere && !isDone[node]) path += ring(node, level, isDone);
    }
    return path;
  });
}

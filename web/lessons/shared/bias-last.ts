/** Course B writes (w1, w2, b); the engine puts b first. */
export function biasLast([b, ...w]: readonly number[]): number[] {
  return [...w, b];
}

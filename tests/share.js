const SHARES = Number(process.env.SHARES ?? 1);
const TURN = Number(process.env.TURN ?? 0);

/** Every SHARES-th case, from the one that TURN picks. It is never empty, and turns cover all. */
export function shareOf(cases, offset = 0) {
  const stride = Math.min(SHARES, cases.length);
  return cases.filter((_, i) => i % stride === (TURN + offset) % stride);
}

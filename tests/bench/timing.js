/**
 * The milliseconds of each action's fastest call. They take turns, so that all meet the same spells
 * of a busy machine, and each turn lasts long enough for a short action to be warm.
 */
export async function fastest(...actions) {
  const best = actions.map(() => Infinity);
  for (let round = 0; round < 8; round++) {
    for (const [i, action] of actions.entries()) {
      const turnEnds = performance.now() + 400;
      while (performance.now() < turnEnds) {
        const start = performance.now();
        await action();
        best[i] = Math.min(best[i], performance.now() - start);
      }
    }
  }
  return best;
}

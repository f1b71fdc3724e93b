const ROUNDS = Number(process.env.ROUNDS ?? 8);

/**
 * The milliseconds of each action's fastest call. They take turns, so that all meet the same spells
 * of a busy machine, and each turn lasts long enough for a short action to be warm. An action
 * in another process gives its own time.
 */
export async function fastest(...actions) {
  const best = actions.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, action] of actions.entries()) {
      const turnEnds = performance.now() + 400;
      while (performance.now() < turnEnds) {
        const start = performance.now();
        const result = await action();
        best[i] = Math.min(best[i], result?.ownMilliseconds ?? performance.now() - start);
      }
    }
  }
  return best;
}

export const rounded = (value) => Number(value.toPrecision(3));

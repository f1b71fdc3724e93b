import type { Engine } from "../api/index.ts";

const KEPT = 4;

/** Remembers the last few results, so that a drag recomputes only what it changes. */
export function memo<Inputs extends unknown[], Result>(
  compute: (engine: Engine, ...inputs: Inputs) => Result,
): (engine: Engine, ...inputs: Inputs) => Result {
  const known = new Map<string, Result>();
  return (engine, ...inputs) => {
    const key = JSON.stringify(inputs);
    const result = known.has(key) ? (known.get(key) as Result) : compute(engine, ...inputs);
    known.delete(key);
    known.set(key, result);
    if (known.size > KEPT) known.delete([...known.keys()][0]);
    return result;
  };
}

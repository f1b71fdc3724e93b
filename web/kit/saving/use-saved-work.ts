import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { type Keeping, SavedWork } from "./saved-work.ts";

/** The work under `keeping.key`. The component is drawn again when any tab changes it. */
export function useSavedWork<T>(keeping: Keeping<T>): SavedWork<T> {
  const work = useMemo(() => new SavedWork(keeping), [keeping.key]);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => work.subscribe(redraw), [work]);
  return work;
}

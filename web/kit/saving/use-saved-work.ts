import { useMemo } from "preact/hooks";
import { useChangesOf } from "../context.ts";
import { type Keeping, SavedWork } from "./saved-work.ts";

/** The work under `keeping.key`. The component is drawn again when any tab changes it. */
export function useSavedWork<T>(keeping: Keeping<T>): SavedWork<T> {
  const work = useMemo(() => new SavedWork(keeping), [keeping.key]);
  useChangesOf(work);
  return work;
}

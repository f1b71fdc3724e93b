import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Translate } from "../../kit/index.ts";
import type { Overview } from "../worker/overview.ts";
import type { Lab } from "./use-desk.ts";

export const Strings = createContext<Translate>((key) => key);

export function useStrings(): Translate {
  return useContext(Strings);
}

export const LabContext = createContext<Lab | null>(null);

export function useLab(): Lab {
  return useContext(LabContext) as Lab;
}

/** Apart from the lab's, so that what shows only the table is not drawn again at each edit. */
export const OverviewContext = createContext<Overview | undefined>(undefined);

/** For the parts that are shown only once the file has been read. */
export function useOverview(): Overview {
  return useContext(OverviewContext) as Overview;
}

/** True in the report, where nothing folds and nothing can be changed. */
export const InReport = createContext(false);

export function useIsReport(): boolean {
  return useContext(InReport);
}

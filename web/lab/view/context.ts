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

/** For the parts that are shown only once the file has been read. */
export function useOverview(): Overview {
  return useLab().overview as Overview;
}

/** True in the report, where nothing folds and nothing can be changed. */
export const InReport = createContext(false);

export function useIsReport(): boolean {
  return useContext(InReport);
}

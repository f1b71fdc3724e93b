import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Translate } from "../../kit/index.ts";

export const Strings = createContext<Translate>((key) => key);

export function useStrings(): Translate {
  return useContext(Strings);
}

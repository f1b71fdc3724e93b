import { type Check, exactly } from "../../../kit/index.ts";
import { SLUGS } from "../../outline.ts";
import { FIGURES } from "./works.ts";

export const checks: Check[] = [
  {
    measure: () => ({
      found: exactly(Object.values(FIGURES).filter((slug) => SLUGS.includes(slug)).length, 6),
    }),
  },
];

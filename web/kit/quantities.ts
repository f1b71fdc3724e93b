import type { Formattable } from "../marks/index.ts";

/** What an instructor hides: the optimum or truth, or also all that the engine works out. */
export type Concealment = "nothing" | "optimum" | "results";

/** `given`: the data or a setting. `harmless`: a result that does not give the solution away. */
export type Secrecy = "given" | "harmless" | "solution";

interface Declared {
  value: Formattable;
  secrecy: Secrecy;
}

/** A bare value counts as part of the solution. */
export type Quantity = Formattable | Declared;
export type Quantities = Record<string, Quantity>;
export type Values = Record<string, Formattable>;

/** What stands in place of a number that is withheld. */
export const WITHHELD = "?";

/** The data, or something that the reader sets. It is never withheld. */
export function given(value: Formattable): Quantity {
  return { value, secrecy: "given" };
}

/** A result that does not give the solution away, such as the loss of the reader's own line. */
export function harmless(value: Formattable): Quantity {
  return { value, secrecy: "harmless" };
}

export function declared(quantity: Quantity): Declared {
  const isDeclared = typeof quantity === "object" && quantity !== null && "secrecy" in quantity;
  return isDeclared ? quantity : { value: quantity, secrecy: "solution" };
}

export function isWithheld(secrecy: Secrecy, concealment: Concealment): boolean {
  if (concealment === "nothing" || secrecy === "given") return false;
  return concealment === "results" || secrecy === "solution";
}

/** The values that may be shown. */
export function disclosed(quantities: Quantities, concealment: Concealment): Values {
  const entries = Object.entries(quantities).map(([name, quantity]) => {
    const { value, secrecy } = declared(quantity);
    return [name, isWithheld(secrecy, concealment) ? WITHHELD : value];
  });
  return Object.fromEntries(entries);
}

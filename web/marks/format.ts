const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

function superscript(exponent: number): string {
  const digits = String(Math.abs(exponent)).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
  return exponent < 0 ? `⁻${digits}` : digits;
}

function formatSize(size: number, digits: number): string {
  if (size === Infinity) return "∞";
  if (size === 0 || (size >= 1e-3 && size < 10 ** Math.max(digits, 5))) {
    return String(size >= 10 ** digits ? Math.round(size) : Number(size.toPrecision(digits)));
  }
  const [mantissa, exponent] = size.toExponential(digits - 1).split("e");
  const power = `10${superscript(Number(exponent))}`;
  return Number(mantissa) === 1 ? power : `${Number(mantissa)}×${power}`;
}

export type Formattable = number | string | null | undefined | readonly Formattable[];

/** To `digits` significant digits. A list becomes a tuple, and what does not exist a dash. */
export function format(value: Formattable, digits = 3): string {
  if (value === null || value === undefined) return "—";
  if (typeof value === "string") return value;
  if (typeof value === "number")
    return (value < 0 ? "−" : "") + formatSize(Math.abs(value), digits);
  // Beside entries a million million times larger, an entry is rounding.
  const largest = Math.max(...value.map((v) => (Number.isFinite(v) ? Math.abs(Number(v)) : 0)));
  const entries = value.map((v) =>
    typeof v === "number" && Math.abs(v) < 1e-13 * largest ? 0 : v,
  );
  return `(${entries.map((entry) => format(entry, digits)).join(", ")})`;
}

export function percent(share: number): string {
  return `${format(100 * share)}%`;
}

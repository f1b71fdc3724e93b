/** A decimal or a fraction, as typed on an English or a Chinese keyboard; otherwise NaN. */
export function parseAnswer(typed: string): number {
  const parts = typed.normalize("NFKC").replaceAll("−", "-").split("/");
  if (parts.length > 2 || parts.some((part) => part.trim() === "")) return Number.NaN;
  return Number(parts[0]) / Number(parts[1] ?? 1);
}

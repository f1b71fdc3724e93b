/** A value as `print` shows it. Its source text is sent to workers, so it uses nothing else. */
export function describe(value: unknown, depth = 0): string {
  if (typeof value === "number") return String(Number(value.toPrecision(7)));
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > 3) return "…";
  const most = depth > 1 ? 12 : 50;
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const parts: string[] = isList
    ? Array.prototype.slice.call(value, 0, most + 1).map((entry) => describe(entry, depth + 1))
    : Object.entries(value)
        .slice(0, most + 1)
        .map(([key, entry]) => `${key}: ${describe(entry, depth + 1)}`);
  if (parts.length > most) parts[most] = "…";
  return isList ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
}

/**
 * A colour means one thing across the site: `model` is what the reader moves or the method under
 * study, `best` an optimum or the truth, `loss` a cost, `rival` a method for comparison, and
 * `neg`, `pos` and `third` are classes.
 */
export type Color =
  "data" | "muted" | "model" | "best" | "loss" | "rival" | "neg" | "pos" | "third";

export interface Stroke {
  color?: Color;
  width?: number;
  dashed?: boolean;
  opacity?: number;
}

/** Labels 0 and -1 are the negative class. */
export function classColor(label: number): Color {
  if (label <= 0) return "neg";
  return label === 1 ? "pos" : "third";
}

export function strokeAttributes({ color = "model", width = 2, dashed, opacity }: Stroke) {
  return {
    class: `stroke c-${color}`,
    style: `--line:${width}`,
    "stroke-dasharray": dashed ? "5 5" : undefined,
    opacity,
  };
}

import type { Edits, Engine } from "../../../kit/index.ts";
import type { Formattable, Point } from "../../../marks/index.ts";
import type { Scene, Tool } from "./canvas.ts";
import type { Comparison, Settings } from "./comparison.ts";
import { binaryTables, type ModelName } from "./models.ts";

export interface Preset extends Settings {
  scene: Scene;
  probe: Point;
  tool: Tool;
  edits: Edits;
  seed: number;
}

export const START: Preset = {
  scene: "clouds",
  tool: "pos",
  C: 1,
  quadratic: false,
  probe: [-1.2, 2.2],
  shift: [0, 0],
  edits: {},
  seed: 4,
};

const CHANGES = {
  score: { scene: "apart", tool: "move" },
  argmax: { scene: "three", tool: "move", probe: [-0.3, -1.9] },
  odds: { tool: "move" },
  error: { tool: "move", edits: { 50: [-2.4, -2.6, 1] } },
  redundancy: { scene: "three", tool: "move", shift: [0.3, -0.5] },
  bound: { scene: "thin", tool: "move", seed: 10, C: 10 },
  support: { scene: "apart", tool: "erase" },
  penalty: { C: 0.02 },
  kernels: { scene: "rings", tool: "neg", quadratic: true },
  loss: {
    scene: "apart",
    tool: "neg",
    edits: { 40: [3.2, 0.2, 0], 41: [3.3, 2.9, 0], 42: [2.9, -0.4, 0] },
  },
} satisfies Record<string, Partial<Preset>>;

export type Takeaway = keyof typeof CHANGES;
export const TAKEAWAYS = Object.keys(CHANGES) as Takeaway[];
export const WITH_PROBE: readonly string[] = ["score", "argmax", "odds"];

/** The model that shows each takeaway best. Any other is shown on logistic regression. */
export const SUBJECTS: Partial<Record<string, ModelName>> = {
  argmax: "softmax",
  redundancy: "softmax",
  bound: "perceptron",
  support: "svm",
  penalty: "svm",
  kernels: "svm",
  loss: "svm",
};

export function presetOf(takeaway: Takeaway): Preset & { takeaway: Takeaway } {
  return { ...START, ...(CHANGES[takeaway] as Partial<Preset>), takeaway };
}

const single = (values: number[]): Formattable => (values.length > 1 ? values : values[0]);

/** The numbers that only one takeaway's sentence needs. */
export function evidence(
  engine: Engine,
  takeaway: Takeaway | "none",
  { entrants, table, classes }: Comparison,
  C: number,
): Record<string, Formattable> {
  const { logistic, softmax, perceptron, svm } = entrants;
  switch (takeaway) {
    case "argmax":
      return { scores: softmax.probeScores, p: engine.softmax(softmax.probeScores).probabilities };
    case "odds": {
      const { means } = engine.respond("logit", logistic.probeScores);
      return { f: single(logistic.probeScores), p: single(means) };
    }
    case "error": {
      const [binary] = binaryTables(table, classes.length);
      const [row] = logistic.rows;
      const { gradient } = engine.evaluate({ ...binary, loss: "logistic", combine: "sum" }, row);
      return { sum: gradient.slice(1).map((slope) => -C * slope), w: row.slice(1) };
    }
    case "bound":
      return { updates: perceptron.updates, bound: engine.mistakeBound(table).bound ?? Infinity };
    case "penalty":
      return { length: single(svm.rows.map((row) => engine.summarize(row.slice(1)).norm)) };
    default:
      return {};
  }
}

import {
  type Engine,
  memo,
  type NumericDataset,
  type PointSet,
  type Surface,
} from "../../../kit/index.ts";
import { clamp, linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { graded } from "../../shared/scoring.ts";
import { VIEW } from "./canvas.ts";
import { MODELS, type ModelName, TRAINERS, type Trained } from "./models.ts";

export const MARGINS: Range = [-2.2, 3.2];

const LOSSES = {
  logistic: "logistic",
  softmax: "logistic",
  perceptron: "perceptron",
  svm: "hinge",
} as const;

export interface Settings {
  C: number;
  /** Whether the models see the six quadratic features. */
  quadratic: boolean;
  /** A new point to score, if the takeaway has one. */
  probe: Point | null;
  /** Added to the w of every class of the softmax. */
  shift: Point;
}

export interface Entrant extends Trained {
  name: ModelName;
  /** The loss over the margin, and each example's place on it. */
  curve: Point[];
  riders: Point[];
  accuracy: number;
  probeScores: number[];
  /** With quadratic features, by how much each class leads its best rival across the canvas. */
  leads: Surface[] | null;
}

export interface Comparison {
  /** The labels in use. The table numbers them from 0. */
  classes: number[];
  table: NumericDataset;
  entrants: Record<ModelName, Entrant>;
}

function featuresOf(engine: Engine, points: Point[], quadratic: boolean): NumericDataset {
  const columns = { x1: points.map(([x1]) => x1), x2: points.map(([, x2]) => x2) };
  const plain = { columns, target: "y", features: ["x1", "x2"] };
  if (!quadratic) return plain;
  // The first of the six is a constant, which the bias already provides.
  const expanded = engine.expand(plain, { kind: "quadratic" }) as NumericDataset;
  return { ...expanded, features: expanded.features.slice(1) };
}

const [XS, YS] = [linspace(VIEW.x, 37), linspace(VIEW.y, 28)];
const lattice = memo((engine: Engine): NumericDataset => {
  const points = YS.flatMap((x2) => XS.map((x1): Point => [x1, x2]));
  return featuresOf(engine, points, true);
});

const lossCurve = memo((engine: Engine, name: ModelName): Point[] => {
  const margins = linspace(MARGINS, 28);
  return zip(margins, engine.loss({ loss: LOSSES[name] }, margins).losses);
});

/** One layer for each row of weights. */
function scoresOf(engine: Engine, rows: number[][], at: NumericDataset): number[][] {
  return rows.map((coefficients) => {
    const rule = { kind: "sign", coefficients } as const;
    return engine.predict({ features: at.features, rule }, at.columns).scores;
  });
}

/** A single score competes with a class whose score is always 0. */
export function perClass(rows: number[][]): number[][] {
  return rows.length > 1 ? rows : [rows[0].map(() => 0), rows[0]];
}

function leadsOf(engine: Engine, rows: number[][]): Surface[] {
  const layers = perClass(scoresOf(engine, rows, lattice(engine)));
  return layers.map((own, k) => {
    const [first, second = first] = layers.filter((_, j) => j !== k);
    const values = Float64Array.from(own.map((score, i) => score - Math.max(first[i], second[i])));
    return { xs: XS, ys: YS, values };
  });
}

function shifted(rows: number[][], [across, up]: Point): number[][] {
  return rows.map(([b, w1, w2, ...rest]) => [b, w1 + across, w2 + up, ...rest]);
}

/** Fits all four models to the canvas. */
export function compare(engine: Engine, data: PointSet, settings: Settings): Comparison {
  const { C, quadratic, probe, shift } = settings;
  const classes = [...new Set(data.targets)].sort();
  const inputs = featuresOf(engine, data.points, quadratic);
  const y = data.targets.map((label) => classes.indexOf(label));
  const table = { ...inputs, columns: { ...inputs.columns, y } };
  const atProbe = probe && featuresOf(engine, [probe], quadratic);

  function enter(name: ModelName): Entrant {
    const trained = TRAINERS[name](engine, table, C, classes.length);
    const rows = name === "softmax" ? shifted(trained.rows, shift) : trained.rows;
    const rule = { kind: "scores" as const, coefficients: perClass(rows) };
    // An example beyond the chart waits at its edge.
    const shown = trained.margins.map((t) => clamp(t, MARGINS));
    return {
      ...trained,
      name,
      rows,
      curve: lossCurve(engine, name),
      riders: zip(shown, engine.loss({ loss: LOSSES[name] }, shown).losses),
      accuracy: graded(engine, { features: table.features, rule }, table).accuracy,
      probeScores: atProbe ? scoresOf(engine, rows, atProbe).flat() : [],
      leads: quadratic ? leadsOf(engine, rows) : null,
    };
  }

  // The SVM goes first: it is the one that refuses a single class.
  const entries = [...MODELS].reverse().map((name) => [name, enter(name)]);
  return { classes, table, entrants: Object.fromEntries(entries) };
}

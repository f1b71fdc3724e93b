import type { Column, Dataset, Numbers, NumericDataset, Scaling } from "./data.ts";
import type { Call } from "./module.ts";

export type Recipe =
  | "trio"
  | "four"
  | "xor"
  | "diamonds"
  | "house"
  | "sine"
  | "wave"
  | "line"
  | "waits"
  | "visits"
  | "wide"
  | "grid"
  | "fan"
  | "groups"
  | "pair"
  | "ten"
  | "hundred"
  | "sparse"
  | "dense"
  | "unrelated"
  | "anscombe"
  | "tumour"
  | "blobs"
  | "sep"
  | "thin"
  | "rings"
  | "triad"
  | "messages";

/** Each replaces the recipe's own value; docs/data.md says what it means for each recipe. */
export interface SampleOptions {
  seed?: number;
  /** Each draw of a seed has new rows from the same truth. */
  draw?: number;
  n?: number;
  noise?: number;
  spread?: number;
  extra?: number;
}

export interface Sample extends NumericDataset {
  /** The coefficients that generated the data; empty unless the truth is linear. */
  truth: number[];
}

export type Expansion =
  | { kind: "polynomial"; degree: number }
  /** Units tanh(a.x + c) with a ~ N(0, spread^2) and c ~ N(0, 1). */
  | { kind: "tanh"; units: number; spread?: number; seed?: number }
  /** The map whose inner product is (1 + x.z)^2; each x_j^2; each x_i x_j. */
  | { kind: "quadratic" | "squares" | "products" };

function named(names: string[], columns: number[][]): Record<string, number[]> {
  return Object.fromEntries(names.map((name, j) => [name, columns[j]]));
}

export function samples(call: Call) {
  return {
    /** A data set of the courses. A seed gives the same sample in every release. */
    sample(recipe: Recipe, options: SampleOptions = {}): Sample {
      const { names, columns, featureCount, truth } = call<{
        names: string[];
        columns: number[][];
        featureCount: number;
        truth: number[];
      }>("sample", { ...options, recipe });
      const features = names.slice(0, featureCount);
      return { columns: named(names, columns), target: names[featureCount], features, truth };
    },

    /** Adds the columns `phi1`, `phi2`, ... and makes them the features. */
    expand<C extends Column>(data: Dataset<C>, expansion: Expansion): Dataset<C | number[]> {
      const { columns } = call<{ columns: number[][] }>("expand", { ...expansion, data });
      const features = columns.map((_, j) => `phi${j + 1}`);
      return {
        columns: { ...data.columns, ...named(features, columns) },
        target: data.target,
        features,
      };
    },

    /** Centres each feature and divides it by its population standard deviation. */
    standardize<C extends Column>(data: Dataset<C>): Dataset<C | number[]> & { scaling: Scaling } {
      type Scaled = Scaling & { columns: number[][]; names: string[] };
      const { columns, names, ...scaling } = call<Scaled>("standardize", { data });
      return {
        columns: { ...data.columns, ...named(names, columns) },
        target: data.target,
        features: names,
        scaling,
      };
    },

    /** Coefficients of standardized features, intercept first, in the original units. */
    unstandardize: (coefficients: Numbers, scaling: Scaling): number[] =>
      call("unstandardize", { ...scaling, coefficients }),
  };
}

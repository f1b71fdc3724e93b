import { type Candidate, planOf, type Work } from "./work.ts";

type Sample = Omit<Candidate, "optimizer"> & { file: string };

/** Real data from the vega-datasets package. */
export const SAMPLES: Record<string, Sample> = {
  mass: {
    file: "penguins.json",
    target: "Body Mass (g)",
    formula: "`Body Mass (g)` ~ `Flipper Length (mm)` + Species",
    model: { kind: "ols" },
  },
  health: {
    file: "gapminder-health-income.csv",
    target: "health",
    formula: "health ~ log(income)",
    model: { kind: "ols" },
  },
  sex: {
    file: "penguins.json",
    target: "Sex",
    formula: "Sex ~ `Beak Depth (mm)` + `Body Mass (g)`",
    model: { kind: "glm", family: "binomial" },
  },
  species: {
    file: "penguins.json",
    target: "Species",
    formula: "Species ~ `Beak Length (mm)` + `Flipper Length (mm)`",
    model: { kind: "softmax", lambda: 1, standardize: true },
  },
  hurricanes: {
    file: "population_engineers_hurricanes.csv",
    target: "hurricanes",
    formula: "hurricanes ~ log(population)",
    model: { kind: "glm", family: "poisson" },
  },
};

export const FIRST_SAMPLE = "mass";

export function sampleWork(id: string): Work {
  const { file, ...candidate } = SAMPLES[id];
  return {
    version: 2,
    reading: { name: file.replace(".json", ".csv"), types: [] },
    plan: planOf({ ...candidate, optimizer: { method: "exact" } }),
  };
}

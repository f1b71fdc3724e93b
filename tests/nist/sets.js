// NIST's Statistical Reference Datasets for linear regression, with their certified coefficients.
import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(name, import.meta.url));

export const NIST_SETS = Object.entries(JSON.parse(read("certified.json"))).map(
  ([name, { options, coefficients }]) => {
    const data = read(`${name}.csv`);
    const names = String(data).split("\n", 1)[0].trim().split(",");
    const features = names.filter((column) => column !== "y");
    return { name, data, coefficients, target: "y", features, model: { kind: "ols", ...options } };
  },
);

/** The correct digits of the worst estimate. */
export function correctDigits(estimates, certified) {
  const errors = certified.map((value, j) => Math.abs((estimates[j] - value) / value));
  return -Math.log10(Math.max(...errors));
}

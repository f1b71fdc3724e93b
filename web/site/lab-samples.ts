import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { SAMPLES } from "../lab/samples.ts";

function csvOf(file: string): string {
  const text = readFileSync(`node_modules/vega-datasets/data/${file}`, "utf8");
  // The penguins mark one unknown sex with a full stop.
  return file.endsWith(".csv")
    ? text
    : Papa.unparse(JSON.parse(text, (_, value) => (value === "." ? null : value)));
}

export function samplesScript(): string {
  const files = Object.values(SAMPLES).map(({ file }) => [file, csvOf(file)]);
  return `linlabAssets.modules.samples=${JSON.stringify(Object.fromEntries(files))};`;
}

import { strToU8, zipSync } from "fflate";
import { csvOf } from "../worker/csv.ts";
import type { Bench } from "../worker/request.ts";
import { pythonScript } from "./python.ts";
import { rScript } from "./r.ts";
import { recipeOf, type Subject } from "./recipe.ts";

export interface Scripts {
  python: string;
  r: string;
  /** Of both, with the rows that they read. */
  zip: Blob;
}

export async function scriptsOf(bench: Bench, subject: Subject): Promise<Scripts> {
  const recipe = recipeOf(bench, subject);
  const [python, r] = [pythonScript(recipe), rScript(recipe)];
  const data = new Uint8Array(await csvOf(recipe.sheet, { isForExcel: false }).arrayBuffer());
  const files = { "fit.py": strToU8(python), "fit.R": strToU8(r), "data.csv": data };
  return { python, r, zip: new Blob([zipSync(files, { level: 1 }) as BlobPart]) };
}

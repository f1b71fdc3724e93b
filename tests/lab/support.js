// The lab's worker, driven as the page drives it.
import { readFileSync } from "node:fs";
import { createEngine } from "linlab";
import Papa from "papaparse";
import { parse } from "yaml";
import { planOf, setupOf, textSource } from "../../web/lab/work.ts";
import { Session } from "../../web/lab/worker/session.ts";
import { finish } from "../../web/lab/worker/steps.ts";
import { format } from "../../web/marks/format.ts";

export const engine = await createEngine();

export function candidate(formula, model = { kind: "ols" }, more = {}) {
  const target = /^(?:\w+\()?(\w+)/.exec(formula)?.[1];
  return { target, formula, model, optimizer: { method: "exact" }, ...more };
}

export function setup(changes = {}) {
  return { ...setupOf(planOf(candidate("y ~ 1"), "folds")), ...changes };
}

/** A session on CSV text, on rows as objects, or on a source. */
export async function open(table) {
  const session = new Session(engine);
  const text = Array.isArray(table) ? Papa.unparse(table) : table;
  const overview = await session.open(
    typeof text === "string" ? textSource("data.csv", text) : text,
  );
  return {
    session,
    overview,
    analyse: (model, changes) => finish(session.analyse(setup(changes), model)),
    inspect: (model, changes) => finish(session.inspect(setup(changes), model)),
    compare: (models, changes) => finish(session.compare(setup(changes), models)),
  };
}

/** Deterministic, irregular, and between -1 and 1. */
export function wave(k, i) {
  return Math.sin(k * (i + 1) ** 1.5);
}

export function rowsOf(length, make) {
  return Array.from({ length }, (_, i) => make(i));
}

export function stringsIn(language) {
  return parse(readFileSync(`web/site/strings/lab.${language}.yaml`, "utf8"), {
    schema: "failsafe",
  });
}

export function translatorIn(language) {
  const strings = stringsIn(language);
  return (key, values) => strings[key].replace(/\{(\w+)\}/g, (_, name) => format(values[name]));
}

import { readFileSync } from "node:fs";
import { parseYaml } from "./texts.ts";

const source = readFileSync("web/lessons/notation/glossary.yaml", "utf8");

/** Each term in both languages, with the page that explains it. */
export const GLOSSARY = Object.entries(parseYaml<Record<string, [string, string]>>(source)).map(
  ([english, [chinese, slug]]) => ({ english, chinese, slug }),
);

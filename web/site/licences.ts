import { globSync, readFileSync } from "node:fs";

/** The packages whose code reaches a reader. */
const BUNDLED = [
  ...["preact", "d3-array", "valibot", "katex", "minisearch", "idb-keyval", "sirv", "commander"],
  ...[
    "markdown-it",
    "markdown-it-cjk-friendly",
    "preact-render-to-string",
    "acorn",
    "acorn-walk",
    "papaparse",
    "fflate",
    "xz-decompress",
    "saxen",
    "@codemirror/commands",
    "@codemirror/lang-javascript",
  ],
];

/** The project's licence and notices, then the licence of each bundled package and its dependencies. */
export function licenceTexts(): string {
  const names = new Set(BUNDLED);
  const texts = ["LICENSE", "THIRD_PARTY_NOTICES.md"].map((file) => readFileSync(file, "utf8"));
  // The loop also visits the names that it adds.
  for (const name of names) {
    const folder = `node_modules/${name}`;
    const { dependencies = {}, license } = JSON.parse(
      readFileSync(`${folder}/package.json`, "utf8"),
    );
    for (const dependency of Object.keys(dependencies)) names.add(dependency);
    const [file] = globSync(`${folder}/{LICENSE,license}*`);
    texts.push(`${name}\n\n${file ? readFileSync(file, "utf8") : license}`);
  }
  return texts.join(`\n${"-".repeat(80)}\n`);
}

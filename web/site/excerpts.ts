import { globSync, readFileSync } from "node:fs";

export interface Excerpt {
  file: string;
  code: string;
}

const REGION = /^( *)\/\/ snippet: ([\w-]+)\n([\s\S]*?)^ *\/\/ end snippet/gm;

const regions = globSync("engine/**/*.{h,cpp}")
  .sort()
  .flatMap((file) =>
    Array.from(readFileSync(file, "utf8").matchAll(REGION), ([, indent, name, code]) => ({
      file,
      name,
      code: code.replace(new RegExp(`^${indent}`, "gm"), "").trimEnd(),
    })),
  );

/** The engine's source between `// snippet: name` and `// end snippet`. */
export function excerptsNamed(name: string): Excerpt[] {
  const found = regions.filter((region) => region.name === name);
  if (found.length === 0) throw new Error(`The engine has no snippet "${name}".`);
  return found;
}

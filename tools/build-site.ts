// Writes dist/site, and the same as dist/linlab-site.zip.
import "./tsx-hook.ts";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";

const { generateSite } = await import("../web/site/generate.tsx");
await generateSite("dist/site");

const paths = globSync("**/*.*", { cwd: "dist/site" });
const files = paths.map((path) => [path, readFileSync(`dist/site/${path}`)]);
writeFileSync("dist/linlab-site.zip", zipSync(Object.fromEntries(files), { level: 4 }));

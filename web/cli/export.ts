import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The checksum of each file as it was exported, by path. */
const RECORD = ".linlab-export.json";

function checksum(file: string): string {
  return createHash("sha256").update(readFileSync(file)).digest("hex");
}

function holds(file: string, text: string): boolean {
  return existsSync(file) && readFileSync(file, "utf8").includes(text);
}

/** Whether an earlier export wrote this file of the folder, and nobody has changed it since. */
function ownership(folder: string): (path: string) => boolean {
  if (existsSync(join(folder, RECORD))) {
    const record = JSON.parse(readFileSync(join(folder, RECORD), "utf8"));
    return (path) => record[path] === checksum(join(folder, path));
  }
  // A copy with no record, such as the unpacked zip, is known by its scripts and its pages' title.
  const isCopy = holds(join(folder, "assets/kit.js"), "linlabAssets");
  return (path) =>
    isCopy && (!path.endsWith(".html") || holds(join(folder, path), "· linlab</title>"));
}

/** Writes nothing if that would replace a file of the user's. */
export function exportSite(site: string, folder: string, isForced = false): void {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Error(`${folder} is a file, not a folder`);
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(site, path)).isFile(),
  );
  const sums = Object.fromEntries(paths.map((path) => [path, checksum(join(site, path))]));
  const isOurs = ownership(folder);
  const isInTheWay = (path: string): boolean =>
    existsSync(join(folder, path)) && checksum(join(folder, path)) !== sums[path] && !isOurs(path);
  const clashes = isForced ? [] : paths.filter(isInTheWay);
  if (clashes.length > 0) {
    const more = clashes.length > 1 ? ` and ${clashes.length - 1} more` : "";
    const files = `${join(folder, clashes[0])}${more}`;
    throw new Error(`this would overwrite your ${files}; choose another folder, or add --force`);
  }
  cpSync(site, folder, { recursive: true });
  writeFileSync(join(folder, RECORD), JSON.stringify(sums));
  console.log(`Copied the site to ${folder}`);
}

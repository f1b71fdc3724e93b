import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { assertInstalls, scratchFolder } from "./installed.js";

test("the tarball installs offline, with types and both commands", async (context) => {
  const folder = scratchFolder(context);
  const pack = ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder];
  const tarball = execFileSync("npm", pack, { encoding: "utf8" }).trim().split("\n").at(-1);
  await assertInstalls(["--offline", `./${tarball}`], folder);
});

test("the zip holds the whole site", () => {
  const zipped = Object.keys(unzipSync(readFileSync("dist/linlab-site.zip")));
  assert.ok(zipped.includes("embed.js"));
  assert.deepEqual(zipped.sort(), globSync("**/*.*", { cwd: "dist/site" }).sort());
});

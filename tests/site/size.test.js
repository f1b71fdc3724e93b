// What a lesson downloads, gzipped, apart from the maths fonts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { SLUGS } from "../../web/lessons/outline.ts";

const sizes = new Map();
function kibibytes(paths) {
  for (const path of paths) {
    if (!sizes.has(path)) sizes.set(path, gzipSync(readFileSync(join("dist/site", path))).length);
  }
  return paths.reduce((sum, path) => sum + sizes.get(path), 0) / 1024;
}

function filesOf(language, slug) {
  const page = `${language}/${slug}.html`;
  const linked = readFileSync(`dist/site/${page}`, "utf8").match(/assets\/[\w/.-]+/g);
  return [page, ...linked.filter((path) => path !== "assets/fonts.js")];
}

const pages = ["en", "zh"].flatMap((l) => SLUGS.map((slug) => filesOf(l, slug)));
const isShared = (path) => pages.every((files) => files.includes(path));

function assertWithin(budget, counted, context) {
  const measured = pages.map((files) => [kibibytes(files.filter(counted)), files[0]]);
  const [size, page] = measured.toSorted((a, b) => b[0] - a[0])[0];
  context.diagnostic(`the largest is ${page}, at ${size.toFixed(1)} KiB`);
  assert.ok(size <= budget, `${page} takes ${size} KiB`);
}

test("a first load is at most 360 KiB", (context) => {
  assert.ok(isShared("assets/engine.js"));
  assertWithin(360, () => true, context);
});

test("each further page is at most 40 KiB", (context) => {
  assertWithin(40, (path) => !isShared(path), context);
});

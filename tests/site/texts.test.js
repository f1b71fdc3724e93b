// The build reads each page's text through these calls, so what they refuse fails the build.
import assert from "node:assert/strict";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fill } from "../../web/kit/text.tsx";
import { readTexts } from "../../web/site/texts.ts";

const EN =
  "---\ntitle: Line\nquestion: Why?\nstrings:\n  a: b\n---\n@@ caption\nSee $x$ and [this](sigmoid).\n";
const ZH =
  "---\ntitle: 直线\nquestion: 为何？\nstrings:\n  a: 乙\n---\n@@ caption\n见 $x$ 与[此页](sigmoid)。\n";

function readWith(zh) {
  const folder = "build/text-under-test";
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/en.md`, EN);
  writeFileSync(`${folder}/zh.md`, zh);
  return readTexts(folder);
}

test("a sound page is read", () => {
  assert.match(readWith(ZH).zh.blocks.caption, /class="katex".*href="sigmoid.html"/s);
});

test("a Chinese fold keeps its title apart from its body, whose lines are joined", () => {
  const { caption } = readWith(`${ZH}\n::: 推导\n先求\n梯度。\n:::\n`).zh.blocks;
  assert.match(caption, /<summary>推导<\/summary>\s*<p>先求梯度。/);
});

test("a short formula is kept on one line, and a long one may break", () => {
  const captionWith = (tex) => readWith(ZH.replace("$x$", `$${tex}$`)).zh.blocks.caption;
  assert.match(captionWith("8 \\times 10^7"), /class="unbroken"/);
  assert.doesNotMatch(captionWith("x + ".repeat(10).concat("x")), /class="unbroken"/);
});

const FAULTS = {
  "a missing block": [ZH.split("@@")[0], /"caption" is missing in one language/],
  "a missing string": [ZH.replace("a: 乙", "c: 乙"), /"a" is missing in one language/],
  "an untranslated page": [EN, /not translated/],
  "a broken link": [ZH.replace("sigmoid", "sigmod"), /"sigmod" names no page/],
  "a bad formula": [ZH.replace("$x$", "$\\frac{x$"), /in caption: KaTeX parse error/],
  "an open formula": [ZH.replace("$x$", "$x"), /no closing \$/],
};
for (const [fault, [zh, message]] of Object.entries(FAULTS)) {
  test(`${fault} is refused`, () => assert.throws(() => readWith(zh), message));
}

test("a number with no value is refused", () => {
  assert.throws(() => fill("{{slope}}", {}), /\{\{slope\}\}/);
});

test("every link of the built site is relative and leads to a file", () => {
  const pages = globSync("dist/site/{en,zh}/*.html");
  assert.ok(pages.length > 122);
  for (const page of pages) {
    const links = readFileSync(page, "utf8").matchAll(/<(\w+)[^<>]* (?:href|src)="([^"]*)"/g);
    for (const [, tag, target] of links) {
      if (target.startsWith("data:") || (tag === "a" && target.startsWith("https://"))) continue;
      const isSound =
        !target.startsWith("/") && existsSync(join(dirname(page), target.split("?")[0]));
      assert.ok(isSound, `${page} links to ${target}`);
    }
  }
});

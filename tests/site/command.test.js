import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "./installed.js";

const run = (command, ...args) =>
  spawnSync(process.execPath, [command, ...args], { encoding: "utf8" });
const linlab = (...args) => run("dist/cli.js", ...args);

/** The command beside a site of two files. */
function release(context, heading) {
  const folder = scratchFolder(context);
  mkdirSync(join(folder, "site/assets"), { recursive: true });
  cpSync("dist/cli.js", join(folder, "cli.mjs"));
  writeFileSync(join(folder, "site/index.html"), `<title>${heading} · linlab</title>`);
  writeFileSync(join(folder, "site/assets/kit.js"), `linlabAssets.release = "${heading}"`);
  return { site: join(folder, "site"), run: (...args) => run(join(folder, "cli.mjs"), ...args) };
}

const indexOf = (folder) => readFileSync(join(folder, "index.html"), "utf8");

test("--help and --version answer, and succeed", () => {
  const help = linlab("--help");
  assert.equal(help.status, 0);
  assert.match(help.stdout, /serve[\s\S]*export/);
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  assert.equal(linlab("--version").stdout, `${version}\n`);
});

for (const [args, cause] of [
  [["serve", "--port", "abc"], /whole number from 0 to 65535/],
  [["serve", "--port", "70000"], /whole number from 0 to 65535/],
  [["export"], /missing required argument/],
  [["export", "package.json"], /is a file/],
  [["exprot"], /unknown command/],
]) {
  test(`linlab ${args.join(" ")} names the slip`, () => {
    const { status, stderr } = linlab(...args);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  });
}

test("a port in use is named", async (context) => {
  const server = createServer().listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");
  assert.match(linlab("serve", "--port", `${server.address().port}`).stderr, /choose another/);
});

test("export leaves the user's own file, and writes nothing beside it", (context) => {
  const [folder, { run }] = [scratchFolder(context), release(context, "old")];
  writeFileSync(join(folder, "index.html"), "my course, with linlab");
  const { status, stderr } = run("export", folder);
  assert.equal(status, 1);
  assert.match(stderr, /overwrite your .*index\.html/);
  assert.deepEqual(readdirSync(folder), ["index.html"]);
  assert.equal(indexOf(folder), "my course, with linlab");
  run("export", folder, "--force");
  assert.match(indexOf(folder), /old/);
});

test("export updates an earlier copy, unless a file of it was edited", (context) => {
  const [old, next] = [release(context, "old"), release(context, "next")];
  const [exported, unpacked] = [scratchFolder(context), scratchFolder(context)];
  old.run("export", exported);
  cpSync(old.site, unpacked, { recursive: true });
  for (const folder of [exported, unpacked]) {
    assert.equal(next.run("export", folder).status, 0);
    assert.match(indexOf(folder), /next/);
    appendFileSync(join(folder, "index.html"), "my note");
    assert.equal(next.run("export", folder).status, 1);
  }
});

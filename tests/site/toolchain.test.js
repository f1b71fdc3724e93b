// Fetching micromamba, from a mock of its makers' site, on a machine with no conda client.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { globSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "./installed.js";

const PROGRAMS = ["bash", "curl", "chmod", "grep", "mkdir", "mv", "rm", "sha256sum", "uname"];
const MICROMAMBA = '#!/bin/sh\nmkdir -p "$5/conda-meta" && echo "$@" >>"$5/calls"\n';
const CHECKSUM = createHash("sha256").update(MICROMAMBA).digest("hex");

async function bareMachine(context, answer) {
  const folder = scratchFolder(context);
  mkdirSync(join(folder, "bin"));
  for (const name of PROGRAMS) {
    const path = execFileSync("bash", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
    symlinkSync(path, join(folder, "bin", name));
  }
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    answer(url.endsWith(".sha256"), response);
  }).listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");
  const env = {
    HOME: folder,
    PATH: join(folder, "bin"),
    LINLAB_MICROMAMBA_SITE: `http://127.0.0.1:${server.address().port}`,
  };
  const install = (name) => {
    const script = `set -euo pipefail; source tools/toolchain.sh; install_packages "$TOOLS" ${name}`;
    return new Promise((done) =>
      execFile("bash", ["-c", script], { env }, (error, _, stderr) => done({ error, stderr })),
    );
  };
  return { cache: join(folder, ".cache/linlab"), requests, install };
}

test("a pinned micromamba is fetched once, and installs the tools", async (context) => {
  const { cache, requests, install } = await bareMachine(context, (isSum, response) =>
    response.end(isSum ? CHECKSUM : MICROMAMBA),
  );
  assert.deepEqual(await install("cmake"), { error: null, stderr: "" });
  await install("ninja");
  assert.match(
    readFileSync(`${cache}/tools/calls`, "utf8"),
    /^create .* cmake\ninstall .* ninja\n$/,
  );
  assert.equal(requests.length, 2);
  assert.match(requests[1], /^\/\d+\.\d+\.\d+-\d+\/micromamba-(linux|osx)-\w+$/);
});

for (const [name, cause, answer] of [
  ["a missing release", /could not fetch/, (_, response) => response.writeHead(404).end()],
  ["a dropped connection", /could not fetch/, (_, response) => response.destroy()],
  ["a damaged download", /checksum/, (isSum, response) => response.end(isSum ? CHECKSUM : "#!")],
]) {
  test(`${name} fails in one line, and leaves nothing behind`, async (context) => {
    const { cache, install } = await bareMachine(context, answer);
    const { error, stderr } = await install("cmake");
    assert.equal(error.code, 1);
    assert.match(stderr, /^linlab: .*install micromamba.*\n$/);
    assert.match(stderr, cause);
    assert.deepEqual(globSync("*/*", { cwd: cache }), []);
  });
}

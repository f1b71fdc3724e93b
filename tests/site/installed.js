// Installs the package outside the checkout and uses it as its README says.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const PROGRAM = `import { createEngine, readTable } from "linlab";
const { columns } = await readTable(new TextEncoder().encode("x,y\\n0,1\\n1,3\\n2,5"));
const engine = await createEngine();
const fit = engine.fit({ columns, target: "y", features: ["x"], model: { kind: "ols" } });
const slope: number = fit.coefficients[1];
console.log(slope);`;

export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "linlab-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function assertInstalls(source, folder) {
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "fit.ts"), PROGRAM);
  run("npm", "install", "--no-audit", "--no-fund", ...source);
  assert.equal(run(process.execPath, "fit.ts"), "2\n");
  run(resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "fit.ts");

  const command = join(folder, "node_modules/.bin/linlab");
  run(command, "export", "site");
  assert.ok(existsSync(join(folder, "site/zh/kernels.html")));
  const server = spawn(command, ["serve", "--port", "0"]);
  try {
    const [address] = /http\S+/.exec(await once(server.stdout, "data"));
    assert.match(await (await fetch(`${address}en/kernels.html`)).text(), /data-figure/);
  } finally {
    server.kill();
  }
}

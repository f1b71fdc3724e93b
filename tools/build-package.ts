// Bundles the npm package: dist/index.js with the engine inlined, its types, and the command.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { constants, zstdCompressSync } from "node:zlib";
import { build } from "esbuild";

// A server's gzip does little for base64, so the module is compressed first. Zstandard leaves it a
// sixth smaller than gzip does, which pays for its decoder ten times over.
const params = { [constants.ZSTD_c_compressionLevel]: 19 };
const compressed = zstdCompressSync(readFileSync("build/wasm/module.wasm"), { params });
writeFileSync("build/wasm/module.wasm.zst", compressed);

const shared = { bundle: true, format: "esm", target: "es2022", logLevel: "warning" } as const;

await build({
  ...shared,
  entryPoints: ["web/api/index.ts"],
  outfile: "dist/index.js",
  loader: { ".zst": "binary" },
});
await build({
  ...shared,
  entryPoints: ["web/cli/main.ts"],
  outfile: "dist/cli.js",
  platform: "node",
  // Commander is CommonJS, and requires Node's own modules.
  banner: {
    js: 'import * as nodeModule from "node:module"; const require = nodeModule.createRequire(import.meta.url);',
  },
});
execFileSync("node_modules/.bin/tsc", ["--project", "web/api"], { stdio: "inherit" });

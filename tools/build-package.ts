// Bundles the npm package: dist/index.js with the engine inlined, its types, and the command.
import { execFileSync } from "node:child_process";
import { build } from "esbuild";

execFileSync("cmake", ["-P", "../../tools/compress-module.cmake"], { cwd: "build/wasm" });

const shared = { bundle: true, format: "esm", target: "es2022", logLevel: "warning" } as const;

await build({
  ...shared,
  entryPoints: ["web/api/index.ts"],
  outfile: "dist/index.js",
  loader: { ".xz": "binary" },
  alias: { "stream/web": "./web/api/web-streams.ts" },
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

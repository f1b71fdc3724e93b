#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { program } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { exportSite } from "./export.ts";
import { parsePort, serve } from "./serve.ts";

const site = fileURLToPath(new URL("site", import.meta.url));

program
  .name("linlab")
  .description("Interactive courses on linear models.")
  .version(manifest.version, "-v, --version")
  .showHelpAfterError("Run linlab --help for the usage.");

program
  .command("serve")
  .description("serve the site on 127.0.0.1")
  .option("--port <number>", "0 takes any free port", parsePort, 8000)
  .action(({ port }) => serve(site, port));

program
  .command("export")
  .description("copy the site into a folder, or bring an earlier copy up to date")
  .argument("<folder>")
  .option("--force", "overwrite files that are not linlab's, or that were edited")
  .action((folder, { force }) => exportSite(site, folder, force));

await program.parseAsync().catch((error: Error) => {
  console.error(`linlab: ${error.message}`);
  process.exitCode = 1;
});

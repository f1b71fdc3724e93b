#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { Option, program } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { exportSite } from "./export.ts";
import { mark } from "./mark.ts";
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

program
  .command("mark")
  .description("mark a class's hand-ins")
  .argument("<key>", "the assignment's private file")
  .argument("<hand-ins...>", "files, folders, or the zip from a course platform")
  .option("--out <file>", "where to write the grades (default: standard output)")
  .option("--fill <file>", "write them into this Canvas gradebook or Moodle worksheet instead")
  .option("--column <title>", "the Canvas assignment to fill (default: the one of the same title)")
  .option("--feedback <folder>", "also write a page for each student")
  .addOption(
    new Option("--lang <language>", "of what is written").choices(["en", "zh"]).default("en"),
  )
  .action((key, handIns, options) => mark(site, key, handIns, options));

await program.parseAsync().catch((error: Error) => {
  console.error(`linlab: ${error.message}`);
  process.exitCode = 1;
});

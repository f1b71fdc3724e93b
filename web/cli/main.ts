#!/usr/bin/env node
import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USAGE = "usage: linlab serve [--port N] | linlab export DIR";
const site = fileURLToPath(new URL("site", import.meta.url));

function stop(message: string): never {
  console.error(`linlab: ${message}`);
  process.exit(1);
}

function serve(port: number): void {
  const server = createServer(sirv(site, { dev: true }));
  server.on("error", (error) => stop(`${error.message}; choose another port with --port`));
  server.listen(port, "127.0.0.1", () => {
    const address = server.address();
    if (typeof address === "object") console.log(`Serving http://127.0.0.1:${address?.port}/`);
  });
}

try {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { port: { type: "string", default: "8000" } },
  });
  const [command, folder] = positionals;
  if (command === "serve" && positionals.length === 1) {
    serve(Number(values.port));
  } else if (command === "export" && positionals.length === 2) {
    cpSync(site, folder, { recursive: true });
    console.log(`Copied the site to ${folder}`);
  } else {
    stop(USAGE);
  }
} catch (error) {
  stop(error instanceof Error ? error.message : USAGE);
}

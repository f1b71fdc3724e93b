import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { InvalidArgumentError } from "commander";
import sirv from "sirv";

export function parsePort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65535) return Number(typed);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

export async function serve(site: string, port: number): Promise<void> {
  const server = createServer(sirv(site, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening").catch(({ code }) => {
    throw new Error(`port ${port} cannot be used (${code}); choose another with --port`);
  });
  console.log(`Serving http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}

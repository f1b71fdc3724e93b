// Prints what fills the built WebAssembly module: node tools/module-size.ts [SYMBOLS TO LIST]
import { globSync, readFileSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";

const MODULE = "build/wasm/module.wasm";
const SECTIONS = { code: 10, data: 11 };

type Sized = [name: string, bytes: number];

const binary = readFileSync(MODULE);

/** Where the contents start that follow a LEB128 number, and that number. */
function readNumber(at: number): [next: number, value: number] {
  let value = 0;
  let shift = 0;
  do {
    value |= (binary[at] & 127) << shift;
    shift += 7;
  } while (binary[at++] & 128);
  return [at, value];
}

function section(id: number): [start: number, bytes: number] {
  for (let at = 8; at < binary.length; ) {
    const [start, bytes] = readNumber(at + 1);
    if (binary[at] === id) return [start, bytes];
    at = start + bytes;
  }
  throw new Error(`${MODULE} has no section ${id}.`);
}

/** The symbol map lists the imported functions, and then the others in the order of their code. */
function functions(): Sized[] {
  const lines = readFileSync("build/wasm/module.cjs.symbols", "utf8").trim().split("\n");
  let [at, count] = readNumber(section(SECTIONS.code)[0]);
  return lines.slice(-count).map((line) => {
    const [start, bytes] = readNumber(at);
    at = start + bytes;
    return [plainName(line.replace(/^\d+:/, "")), bytes];
  });
}

/** Without its template arguments, parameters and result, so that instantiations count as one. */
function plainName(symbol: string): string {
  let name = symbol
    .replace(/\\([0-9a-f]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\(anonymous namespace\)::|\[abi:\w+\]|__2::/g, "");
  const innermost = /<[^<>]*>|\([^()]*\)/;
  while (innermost.test(name)) name = name.replace(innermost, "");
  const words = name.split(" ");
  return words.find((word) => word.includes("::")) ?? words[0];
}

/** The engine's names, each with the first folder whose files define it. */
function folders(): Map<string, string> {
  const found = new Map<string, string>();
  for (const file of globSync(["engine/src/**/*.cpp", "engine/include/**/*.h"])) {
    const definitions = /^(?:(?:class|struct) (\w+)|\w[^(=\n]*?(\w+)(?:::\w+)?\()/gm;
    for (const [, type, name] of readFileSync(file, "utf8").matchAll(definitions)) {
      if (!found.has(type ?? name)) found.set(type ?? name, basename(dirname(file)));
    }
  }
  return found;
}

const folderOf = folders();

function partOf(name: string): string {
  const [space, inner] = name.split("::");
  if (space === "Eigen") return "Eigen";
  if (space === "std") return "libc++";
  if (space !== "linlab") return "libc and the runtime";
  return `engine: ${["bindings", "kernels"].includes(inner) ? inner : (folderOf.get(inner) ?? "other")}`;
}

function printLargest(title: string, items: Sized[], most: number): void {
  const totals = new Map<string, number>();
  for (const [name, bytes] of items) totals.set(name, (totals.get(name) ?? 0) + bytes);
  console.log(`\n${title}, in KiB`);
  for (const [name, bytes] of [...totals].sort((a, b) => b[1] - a[1]).slice(0, most)) {
    console.log((bytes / 1024).toFixed(1).padStart(7), name);
  }
}

const code = functions();
const whole: Sized[] = [
  ["as built", binary.length],
  ["packed", statSync(`${MODULE}.xz`).size],
];
const parts = code.map(([name, bytes]): Sized => [partOf(name), bytes]);
printLargest("The module", whole, Infinity);
printLargest("Parts", [...parts, ["text and tables", section(SECTIONS.data)[1]]], Infinity);
printLargest("Symbols, with what is inlined in them", code, Number(process.argv[2] ?? 30));

// Runs clang-tidy on each unit of the native build and on the bindings, unless it passed as it is.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";

const run = promisify(execFile);
// In the cache, so that a fresh clone checks only what is new.
const PASSED = `${process.env.LINLAB_CACHE ?? "build"}/tidy`;

interface Unit {
  file: string;
  args: string[];
}

function unitsOf(folder: string): string[] {
  const commands = JSON.parse(readFileSync(`${folder}/compile_commands.json`, "utf8"));
  return commands.map(({ file }: Unit) => file).filter((file: string) => !file.includes("_deps"));
}

/** A unity file stands for the sources that it includes. Any header may matter. */
function fingerprint(file: string): string {
  const included = readFileSync(file, "utf8").matchAll(/#include "(.+\.cpp)"/g);
  const sources = Array.from(included, (match) => match[1]);
  const own = sources.length > 0 ? sources : [file];
  const settings = [".clang-tidy", "CMakeLists.txt", "tools/toolchain.sh"];
  const inputs = [...settings, ...own, ...globSync("{engine,tests}/**/*.h").sort()];
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(readFileSync(input));
  return hash.digest("hex");
}

async function check({ file, args }: Unit): Promise<void> {
  const stamp = `${PASSED}/${fingerprint(file)}`;
  if (existsSync(stamp)) return;
  try {
    await run("clang-tidy", ["--quiet", ...args, file], { maxBuffer: 1e8 });
    writeFileSync(stamp, "");
  } catch (error) {
    console.error((error as { stdout: string }).stdout || error);
    process.exitCode = 1;
  }
}

const emscriptenFlags = (await run("em++", ["-fwasm-exceptions", "--cflags"])).stdout
  .trim()
  .split(/\s+/);
const asEmscripten = ["-p", "build/wasm", ...emscriptenFlags.map((flag) => `--extra-arg=${flag}`)];
const queue: Unit[] = [
  ...unitsOf("build/wasm")
    .filter((file) => file.includes("linlab_wasm"))
    .map((file) => ({
      file,
      args: [...asEmscripten, "--extra-arg=-DEIGEN_DONT_VECTORIZE"],
    })),
  ...unitsOf("build/native").map((file) => ({ file, args: ["-p", "build/native"] })),
];

mkdirSync(PASSED, { recursive: true });
const workers = Array.from({ length: availableParallelism() }, async () => {
  for (let unit = queue.shift(); unit; unit = queue.shift()) await check(unit);
});
await Promise.all(workers);

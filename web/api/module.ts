/// <reference path="./emscripten.d.ts" />

import { XzReadableStream } from "xz-decompress";
import createModule from "#module";
import compressedWasm from "#wasm";
import { Host } from "./convert.ts";
import { type ErrorCode, LinlabError, type Place } from "./error.ts";

/** Calls the C++ function of this name, which checks the options. */
export type Call = <Result>(name: string, options: object) => Result;

interface Refusal extends Place {
  code: ErrorCode;
  reason: string;
}

function errorOf({ code, reason, ...place }: Refusal): LinlabError {
  const known = Object.entries(place).filter(([, value]) => value !== null);
  return new LinlabError(code, reason, Object.fromEntries(known));
}

export async function loadModule(): Promise<Call> {
  const unpacked = new XzReadableStream(new Blob([compressedWasm]).stream());
  const wasmBinary = await new Response(unpacked).arrayBuffer();
  const host = new Host();
  const module = await createModule({ wasmBinary, host });
  return <Result>(name: string, options: object) => {
    module._linlab_call(host.handleOf(name), host.handleOf(options));
    const result = host.takeResult() as Result & { refusal?: Refusal };
    if (result?.refusal) throw errorOf(result.refusal);
    return result;
  };
}

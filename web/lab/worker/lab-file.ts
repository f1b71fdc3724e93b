import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import type { Engine } from "../../api/index.ts";
import { MOST_BYTES } from "../../api/limits.ts";
import { isKnown } from "../model-options.ts";
import type { Problem } from "../problem.ts";
import { type Plan, type Source, Work } from "../work.ts";
import { Format1, fromFormat1 } from "./format-1.ts";

const DAMAGED: Problem = { code: "damaged-lab-file", message: "" };

/** A zip of `lab.json` and of `data`, the reader's file as it was. */
export function packLabFile(work: Work, bytes: Uint8Array): Blob {
  const files = { "lab.json": strToU8(JSON.stringify(work, null, 2)), data: bytes };
  return new Blob([zipSync(files, { level: 1 }) as BlobPart]);
}

function contentsOf(file: Uint8Array) {
  try {
    const files = unzipSync(file, {
      filter: ({ name, originalSize }) =>
        ["lab.json", "data"].includes(name) && originalSize <= MOST_BYTES,
    });
    return {
      manifest: v.parse(v.union([Work, Format1]), JSON.parse(strFromU8(files["lab.json"]))),
      bytes: v.parse(v.instance(Uint8Array), files.data),
    };
  } catch {
    throw DAMAGED;
  }
}

export async function unpackLabFile(
  engine: Engine,
  file: Uint8Array,
): Promise<{ source: Source; plan: Plan }> {
  const { manifest, bytes } = contentsOf(file);
  const { reading, plan } = manifest.version === 1 ? await fromFormat1(manifest, bytes) : manifest;
  if (!plan.candidates.every(({ model }) => isKnown(engine, model))) throw DAMAGED;
  return { source: { reading, bytes }, plan };
}

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import { MOST_BYTES } from "../../api/limits.ts";
import { Plan, Reading, type Source } from "../work.ts";

const Manifest = v.strictObject({ version: v.literal(1), reading: Reading, plan: Plan });

/** A zip of `lab.json` and of `data`, the reader's file as it was. */
export function packLabFile({ reading, bytes }: Source, plan: Plan): Uint8Array {
  const manifest = JSON.stringify({ version: 1, reading, plan }, null, 2);
  return zipSync({ "lab.json": strToU8(manifest), data: bytes }, { level: 1 });
}

export function unpackLabFile(file: Uint8Array): { source: Source; plan: Plan } {
  try {
    const files = unzipSync(file, {
      filter: ({ name, originalSize }) =>
        ["lab.json", "data"].includes(name) && originalSize <= MOST_BYTES,
    });
    const { reading, plan } = v.parse(Manifest, JSON.parse(strFromU8(files["lab.json"])));
    return { source: { reading, bytes: v.parse(v.instance(Uint8Array), files.data) }, plan };
  } catch {
    throw Object.assign(new Error("it is damaged, or from a newer version"), {
      code: "damaged-lab-file",
    });
  }
}

// An activity as it travels: in a link as a code, and in a file as JSON.
import * as v from "valibot";
import { Activity } from "./format.ts";
import { upgraded } from "./version-1.ts";

const MOST_BYTES = 256_000;

/** Deflated JSON in URL-safe base64; null if it is past the limit that reading sets. */
export async function pack(value: unknown): Promise<string | null> {
  const json = new Blob([JSON.stringify(value)]);
  if (json.size > MOST_BYTES) return null;
  const deflated = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Fails as soon as the limit is passed, since a small link can inflate a thousandfold. */
function limited(): TransformStream<Uint8Array, Uint8Array> {
  let room = MOST_BYTES;
  return new TransformStream({
    transform(chunk, controller) {
      room -= chunk.length;
      if (room < 0) throw new RangeError("The activity is past the limit of 256 kB.");
      controller.enqueue(chunk);
    },
  });
}

/** Null for a code that is damaged or too large. */
export async function unpack(code: string): Promise<unknown> {
  if (code.length > 2 * MOST_BYTES) return null;
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
    const inflated = bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited());
    return await new Response(inflated).json();
  } catch {
    return null;
  }
}

/** Null for a code that is damaged, too large or of an unknown version. */
export async function decode(code: string): Promise<Activity | null> {
  const given = await unpack(code);
  try {
    const isOld = v.is(v.object({ version: v.literal(1) }), given);
    return v.parse(Activity, isOld ? upgraded(given, code) : given);
  } catch {
    return null;
  }
}

/** The codes inside links, snippets or an exported file. */
export function codesIn(text: string): string[] {
  const found = text.matchAll(/(?:#activity=|<linlab-activity[^<>]* activity=")([\w-]+)/g);
  return [...new Set(Array.from(found, ([, code]) => code))];
}

/** Undefined for text that is not JSON of this shape. */
export function fromJson<T>(schema: v.GenericSchema<unknown, T>, text: string): T | undefined {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Each activity in a file or in pasted text, with null for one that is damaged. */
export async function activitiesIn(text: string): Promise<(Activity | null)[]> {
  if (text.trimStart().startsWith("{")) return [fromJson(Activity, text) ?? null];
  return Promise.all(codesIn(text).map(decode));
}

/** Safe on every system. It has no underscore, by which course platforms mark their own parts. */
export function fileName(parts: string[], extension: string): string {
  const words = parts.flatMap((part) => part.slice(0, 40).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  return `${words.join("-") || "linlab"}.${extension}`;
}

import * as v from "valibot";
import { SLUGS } from "../../lessons/outline.ts";

export const MOST_STEPS = 50;
const MOST_BYTES = 256_000;

export const CONCEALMENTS = ["nothing", "optimum", "results"] as const;

/** Each lesson checks its own state when the step opens. */
const LessonState = v.record(v.string(), v.unknown());
const Names = v.array(v.string());

const Question = v.variant("kind", [
  v.strictObject({ kind: v.literal("none") }),
  v.strictObject({ kind: v.literal("text") }),
  v.strictObject({
    kind: v.literal("choice"),
    options: v.pipe(v.array(v.string()), v.maxLength(20)),
    /** A position among the options; null for a poll. */
    answer: v.nullable(v.number()),
  }),
  v.strictObject({
    kind: v.literal("number"),
    answer: v.nullable(v.number()),
    tolerance: v.pipe(v.number(), v.minValue(0)),
  }),
]);

const Step = v.strictObject({
  lesson: v.picklist(SLUGS),
  state: LessonState,
  hidden: Names,
  locked: Names,
  conceal: v.picklist(CONCEALMENTS),
  prompt: v.string(),
  question: Question,
});

/** What a student did at one step. A null state is the instructor's. */
const Attempt = v.strictObject({
  state: v.nullable(LessonState),
  answer: v.string(),
  revealed: v.boolean(),
});

const Activity = v.strictObject({
  version: v.literal(1),
  title: v.string(),
  steps: v.pipe(v.array(Step), v.minLength(1), v.maxLength(MOST_STEPS)),
  /** Present once it has been handed in. */
  work: v.optional(v.pipe(v.array(Attempt), v.maxLength(MOST_STEPS))),
});

export type Question = v.InferOutput<typeof Question>;
export type Step = v.InferOutput<typeof Step>;
export type Attempt = v.InferOutput<typeof Attempt>;
export type Activity = v.InferOutput<typeof Activity>;

/** Deflated JSON in URL-safe base64; null if it is past the limit that reading sets. */
export async function encode(activity: Activity): Promise<string | null> {
  const json = new Blob([JSON.stringify(activity)]);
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

/** Null for a code that is damaged, too large or of an unknown version. */
export async function decode(code: string): Promise<Activity | null> {
  if (code.length > 2 * MOST_BYTES) return null;
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
    const inflated = bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited());
    return v.parse(Activity, await new Response(inflated).json());
  } catch {
    return null;
  }
}

/** The code inside a link, a snippet or an exported file. */
export function codeIn(text: string): string {
  return /(?:#activity=|<linlab-activity[^<>]* activity=")([\w-]+)/.exec(text)?.[1] ?? "";
}

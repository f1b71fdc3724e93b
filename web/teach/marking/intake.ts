// From whatever a class handed in, as files, links and zips, to hand-ins and a list of problems.
import { unzipSync } from "fflate";
import * as v from "valibot";
import { activitiesIn } from "../activity/code.ts";
import { type Activity, type Step, Student, Work } from "../activity/format.ts";
import { fingerprint, plainId } from "../activity/student.ts";

export interface GivenFile {
  name: string;
  bytes: Uint8Array;
}

const HandIn = v.object({
  /** The file that it came in. */
  source: v.string(),
  /** Who uploaded it, where the file's name was made by Canvas or Moodle. */
  account: v.nullable(v.string()),
  student: Student,
  time: v.string(),
  work: Work,
  /** By step, a fingerprint of the figure that the student was given. */
  figures: v.record(v.string(), v.number()),
});

const Problem = v.object({
  source: v.string(),
  reason: v.picklist(["damaged", "notHandIn", "otherAssignment", "noId", "tooLarge"]),
  /** The title of the other assignment. */
  title: v.optional(v.string()),
});

export const Pile = v.object({ handIns: v.array(HandIn), problems: v.array(Problem) });

export type HandIn = v.InferOutput<typeof HandIn>;
export type Problem = v.InferOutput<typeof Problem>;
export type Pile = v.InferOutput<typeof Pile>;

export const EMPTY_PILE: Pile = { handIns: [], problems: [] };

const LARGEST_FILE = 5_000_000;
/** What one zip may inflate to, with the zips inside it. */
const LARGEST_ZIP = 200_000_000;
const DEEPEST_ZIP = 2;
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.DS_Store$|\._|Thumbs\.db$|desktop\.ini$)|\/$/;

const ACCOUNT_NAMES = {
  moodle: /^[^_]*_(\d+)_assignsubmission_/,
  canvas: /^[^_]*_(?:LATE_)?(\d+)_(?:\d+_.*\.|(?:text|link)\.html$)/,
};

/** The outermost match counts, because a student chooses the rest of the path. */
function accountOf(path: string): string | null {
  for (const part of path.split("/")) {
    for (const [platform, pattern] of Object.entries(ACCOUNT_NAMES)) {
      const number = pattern.exec(part)?.[1];
      if (number) return `${platform}:${number}`;
    }
  }
  return null;
}

export function figureOf({ lesson, state }: Step): number {
  return fingerprint([lesson, state]);
}

/** Tells hand-ins apart, and is the same when a file is dropped again. */
export function nameOf({ source, student, time, work }: HandIn): string {
  return String(fingerprint([source.split("/").pop(), student, time, work]));
}

function isZip({ name, bytes }: GivenFile): boolean {
  return /\.zip$/i.test(name) || (bytes[0] === 0x50 && bytes[1] === 0x4b && !name.includes("."));
}

function entriesOf(zip: GivenFile, room: { left: number }): (GivenFile | Problem)[] {
  const sizes = new Map<string, number>();
  unzipSync(zip.bytes, {
    filter({ name, originalSize }) {
      if (!SYSTEM_FILE.test(name)) sizes.set(name, originalSize);
      return false;
    },
  });
  const fitting = new Set<string>();
  for (const [name, size] of sizes) {
    if (size > Math.min(LARGEST_FILE, room.left)) continue;
    room.left -= size;
    fitting.add(name);
  }
  const inflate = (wanted: (name: string) => boolean): Record<string, Uint8Array> | undefined => {
    try {
      return unzipSync(zip.bytes, { filter: ({ name }) => wanted(name) });
    } catch {
      return undefined;
    }
  };
  const whole = inflate((name) => fitting.has(name));
  return [...sizes.keys()].map((name) => {
    const source = `${zip.name}/${name}`;
    if (!fitting.has(name)) return { source, reason: "tooLarge" };
    // One broken entry must not cost the rest.
    const bytes = (whole ?? inflate((other) => other === name))?.[name];
    return bytes ? { name: source, bytes } : { source, reason: "damaged" };
  });
}

function unpacked(
  file: GivenFile,
  depth = 0,
  room = { left: LARGEST_ZIP },
): (GivenFile | Problem)[] {
  const source = file.name;
  if (SYSTEM_FILE.test(source)) return [];
  if (!isZip(file)) {
    return [file.bytes.length > LARGEST_FILE ? { source, reason: "tooLarge" } : file];
  }
  if (depth > DEEPEST_ZIP) return [{ source, reason: "notHandIn" }];
  try {
    return entriesOf(file, room).flatMap((entry) =>
      "bytes" in entry ? unpacked(entry, depth + 1, room) : entry,
    );
  } catch {
    return [{ source, reason: "damaged" }];
  }
}

/** Only the student and the work are taken. The questions that it carries count for nothing. */
function received(found: Activity | null, source: string, id: string): HandIn | Problem {
  if (!found) return { source, reason: "damaged" };
  const { work, student, time = "", title, steps } = found;
  if (!work) return { source, reason: "notHandIn" };
  if (found.id !== id) return { source, reason: "otherAssignment", title };
  if (!student || !plainId(student.id)) return { source, reason: "noId" };
  const figures = Object.fromEntries(steps.map((step) => [step.id, figureOf(step)]));
  return { source, account: accountOf(source), student, time, work, figures };
}

async function readFile(given: GivenFile, id: string): Promise<(HandIn | Problem)[]> {
  const found: (HandIn | Problem)[] = [];
  for (const file of unpacked(given)) {
    if (!("bytes" in file)) {
      found.push(file);
      continue;
    }
    const activities = await activitiesIn(new TextDecoder().decode(file.bytes));
    const reason = file.bytes.length === 0 ? "damaged" : "notHandIn";
    if (activities.length === 0) found.push({ source: file.name, reason });
    found.push(...activities.map((activity) => received(activity, file.name, id)));
  }
  // A whole class's zip is nobody's upload, however the instructor has named it.
  const handIns = found.filter((item) => "work" in item);
  if (isZip(given) && new Set(handIns.map(({ student }) => plainId(student.id))).size > 2) {
    for (const one of handIns) one.account = accountOf(one.source.slice(given.name.length));
  }
  return found;
}

export async function readHandIns(files: GivenFile[], assignment: Activity): Promise<Pile> {
  const found: (HandIn | Problem)[] = [];
  for (const file of files) found.push(...(await readFile(file, assignment.id)));
  return {
    handIns: found.filter((item) => "work" in item),
    problems: found.filter((item) => "reason" in item),
  };
}

/** Dropping the same files again adds nothing, and a mended file clears its problem. */
export function joined(earlier: Pile, added: Pile): Pile {
  const handIns = [...earlier.handIns, ...added.handIns];
  const sources = new Set([...added.handIns, ...added.problems].map(({ source }) => source));
  const unique = new Map(handIns.map((one) => [`${one.account} ${nameOf(one)}`, one]));
  return {
    handIns: [...unique.values()],
    problems: [...earlier.problems.filter(({ source }) => !sources.has(source)), ...added.problems],
  };
}

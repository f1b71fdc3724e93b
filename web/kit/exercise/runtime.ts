// Runs beside the reader's function, in a worker or on the page, and answers in plain data.
import { Budget } from "../cell/budget.ts";
import { describe } from "../cell/describe.ts";
import type { Fault } from "../cell/guard.ts";
import * as tools from "./tools.ts";

/** What is neither a number nor a list is kept as its description. */
export type Plain = number | string | Plain[];

export interface Problem extends Fault {
  /** Absent for an error that the code threw. All but a syntax error have no `text`. */
  cause?: "syntax" | "endless" | "forbidden" | "missing" | "unusable";
}

export interface Outcome {
  value?: Plain;
  problem?: Problem;
  /** The position of an argument that the call altered. */
  altered?: number;
  printed: string[];
  isFlooded?: boolean;
}

export type Job = { args: unknown[] } | { given: unknown };

type Callable = (...args: unknown[]) => unknown;

export interface Program {
  /** Each piece of code as a function of what it may call; the reader's own is the last. */
  parts: [name: string, make: (scope: object) => unknown][];
  /** The reader's code fills the script's first lines. */
  lines: number;
  run(f: Callable, given: unknown, tools: FigureTools): unknown;
}

const STEPS_PER_CALL = 3_000_000;
const MS_PER_JOB = 3000;
const MOST_PRINTS = 40;
const MOST_ENTRIES = 100_000;

/** `start` and up to `count` steps from it. It ends early at a step that is not finite. */
function iterate(start: number[], count: number, step: (now: number[], t: number) => number[]) {
  const path = [start];
  for (let t = 0; t < count && path[t].every(Number.isFinite); t++) {
    path.push(step([...path[t]], t));
  }
  return path;
}

export const FIGURE_TOOLS = { ...tools, iterate };
export type FigureTools = typeof FIGURE_TOOLS;

function plain(value: unknown, room = { left: MOST_ENTRIES }, depth = 0): Plain {
  room.left--;
  if (typeof value === "number") return value;
  if (typeof value === "string") return JSON.stringify(value.slice(0, 200));
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return describe(value).slice(0, 200);
  const list = value as unknown[];
  if (depth > 3 || list.length > room.left) return "[…]";
  return Array.from(list, (entry) => plain(entry, room, depth + 1));
}

/** The line of the innermost call that lies in the reader's code. */
function lineOf(error: unknown, lines: number): number | undefined {
  const frames = String((error as Error)?.stack ?? "").matchAll(/:(\d+):\d+\)?$/gm);
  return Array.from(frames, ([, line]) => Number(line)).find((line) => line <= lines);
}

class Missing extends Error {}

function perform(program: Program, job: Job): Outcome {
  const outcome: Outcome = { printed: [] };
  const budget = new Budget();
  budget.allowTime(MS_PER_JOB);
  budget.allowSteps(STEPS_PER_CALL);

  function print(...values: unknown[]): void {
    outcome.isFlooded = outcome.printed.length >= MOST_PRINTS;
    if (outcome.isFlooded) return;
    const text = values.map((value) => describe(value)).join(" ");
    outcome.printed.push(text.slice(0, 1000));
  }

  // Made afresh for each job, so that no answer depends on an earlier one.
  function build(): Callable {
    const scope: Record<string, unknown> = { ...tools, linlabTick: budget.tick };
    let made: unknown;
    for (const [i, [name, make]] of program.parts.entries()) {
      const log = i === program.parts.length - 1 ? print : () => {};
      made = make({ ...scope, print: log, console: { log, info: log, warn: log, error: log } });
      scope[name] = made;
    }
    if (typeof made !== "function") throw new Missing();
    return made as Callable;
  }

  function call(args: unknown[]): void {
    const before = args.map((arg) => JSON.stringify(plain(arg)));
    outcome.value = plain(build()(...args));
    const altered = args.findIndex((arg, i) => JSON.stringify(plain(arg)) !== before[i]);
    if (altered >= 0) outcome.altered = altered;
  }

  function draw(given: unknown): void {
    const own = build();
    const f: Callable = (...args) => {
      budget.allowSteps(STEPS_PER_CALL);
      const value = plain(own(...args));
      if ([value].flat().some((entry) => typeof entry !== "number")) throw new TypeError();
      return value;
    };
    outcome.value = plain(program.run(f, given, FIGURE_TOOLS));
  }

  try {
    if ("args" in job) call(job.args);
    else draw(job.given);
  } catch (error) {
    const line = lineOf(error, program.lines);
    outcome.problem = { text: String(error).slice(0, 500), line };
    if (error instanceof Missing) outcome.problem = { text: "", cause: "missing" };
    else if ("given" in job && !line) outcome.problem = { text: "", cause: "unusable" };
  }
  if (budget.isSpent) outcome.problem = { text: "", cause: "endless", line: budget.line };
  return outcome;
}

export function serve(port: MessagePort, program: Program): void {
  port.onmessage = ({ data }: MessageEvent<Job>) => port.postMessage(perform(program, data));
}

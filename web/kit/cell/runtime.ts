import type { Assets } from "../assets.ts";

export interface Series {
  x: number[];
  y: number[];
  line?: boolean;
  labels?: number[];
  label?: string;
  logY?: boolean;
}

export type Message =
  | { kind: "print"; text: string }
  | { kind: "plot"; series: Series[] }
  | { kind: "error"; text: string; line?: number; cause?: "endless" | "forbidden" }
  | { kind: "flooded" | "done" | "stopped" };

/** Runs a cell. Its source text is sent to the worker, so it may use nothing outside itself. */
export async function runCell(
  api: Assets["api"],
  main: (...globals: unknown[]) => Promise<void>,
  post: (message: Message) => void,
  describe: (value: unknown) => string = String,
): Promise<void> {
  let room = 300;
  function show(message: () => Message): void {
    if (room-- >= 0) post(room >= 0 ? message() : { kind: "flooded" });
  }

  function print(...values: unknown[]): void {
    const text = (): string => values.map((value) => describe(value)).join(" ");
    show(() => ({ kind: "print", text: text().slice(0, 5000) }));
  }

  function checked({ x, y, line, labels, label, logY }: Series): Series {
    const [xs, ys] = [Array.from(x ?? []), Array.from(y ?? [])];
    const isValid = xs.length === ys.length && xs.length > 0 && xs.length <= 20_000;
    if (!isValid || ![...xs, ...ys].every(Number.isFinite)) {
      throw new Error(
        "plot({ x, y }) takes two lists of 1 to 20,000 finite numbers, of one length",
      );
    }
    return {
      ...{ x: xs, y: ys, line: Boolean(line), logY: Boolean(logY) },
      labels: labels && Array.from(labels, Number),
      label: label === undefined ? undefined : String(label),
    };
  }

  function plot(...series: Series[]): void {
    show(() => ({ kind: "plot", series: series.slice(0, 12).map(checked) }));
  }

  try {
    await main(await api().createEngine(), print, plot, { log: print });
    post({ kind: "done" });
  } catch (error) {
    // The cell's own frames are those of the function linlabCell, which starts on line 1.
    const line = /linlabCell\b.*:(\d+):\d+/.exec((error as Error)?.stack ?? "")?.[1];
    post({ kind: "error", text: String(error), line: line ? Number(line) : undefined });
  }
}

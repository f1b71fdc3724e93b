import type { ComponentChildren } from "preact";
import { type Experiment, showDrawing } from "../../kit/host.ts";
import { type Bench, sessionFor } from "./checking.ts";
import type { Problem } from "./runtime.ts";
import type { Session } from "./session.ts";

export interface Sketch {
  marks: ComponentChildren;
  /** Why some or all of the drawing is missing. */
  problem?: Problem;
  gap?: "idle" | "notFinite";
}

/** On a phone the charts lie in a strip. This slides it sideways, and never moves the page. */
function reveal(drawing: Element | null): void {
  const chart = drawing?.closest(".chart");
  for (let strip = chart?.parentElement; chart && strip; strip = strip.parentElement) {
    strip.scrollLeft += chart.getBoundingClientRect().left - strip.getBoundingClientRect().left;
  }
}

/** What the reader's function draws on this page as it stands. */
export async function sketch(bench: Bench, session: Session, page: unknown): Promise<Sketch> {
  const { exercise, engine } = bench;
  const given = exercise.figure.given(page, engine);
  if (given === null) return { marks: null, gap: "idle" };
  const { value, problem } = await session.ask({ given });
  if (problem) return { marks: null, problem };
  const all = Array.isArray(value) ? value : [];
  const rows = all.filter(
    (row): row is number[] => Array.isArray(row) && row.every(Number.isFinite),
  );
  const gap = rows.length < all.length ? "notFinite" : undefined;
  if (rows.length === 0) return { marks: null, gap: "notFinite" };
  try {
    return {
      marks: (
        <g class="yours" ref={reveal}>
          {exercise.figure.draw(rows, page, engine)}
        </g>
      ),
      gap,
    };
  } catch {
    // The engine refuses what a wrong function may return, such as a list of the wrong length.
    return { marks: null, problem: { text: "", cause: "unusable" } };
  }
}

let stopCurrent = (): void => {};

/** Takes the reader's function out of the figure. */
export function leaveFigure(): void {
  stopCurrent();
}

/** Draws `code` in the figure, and again after each change. `onSketch` gets null when it ends. */
export function driveFigure(
  bench: Bench,
  experiment: Experiment,
  code: string,
  onSketch: (sketch: Sketch | null) => void,
): void {
  leaveFigure();
  const session = sessionFor(bench, code);
  let drawn: unknown;
  let isBusy = false;
  let isOver = false;

  // Changes that come while a job runs are passed over, all but the latest.
  async function redraw(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    while (!isOver && drawn !== experiment.state) {
      const { state, result } = experiment;
      drawn = state;
      const made = await sketch(bench, session, { state, result });
      if (isOver) break;
      showDrawing(experiment, { exercise: bench.id, marks: made.marks });
      onSketch(made);
      isOver = made.problem?.cause === "endless";
    }
    isBusy = false;
  }

  const unsubscribe = experiment.subscribe(() => void redraw());
  stopCurrent = () => {
    stopCurrent = () => {};
    isOver = true;
    unsubscribe();
    session.stop();
    showDrawing(experiment, null);
    onSketch(null);
  };
  void redraw();
}

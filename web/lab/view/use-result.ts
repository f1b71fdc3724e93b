import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Analysis } from "../results.ts";
import { type Candidate, setupOf } from "../work.ts";
import { isLarge } from "../worker/overview.ts";
import type { Method } from "../worker/serve.ts";
import { useLab, useOverview } from "./context.ts";
import type { Result } from "./sections.tsx";
import { type Job, useJob } from "./use-job.ts";

const WAIT_MS = 500;

/** Whether this fit has waited long enough for its other parts. */
function useOverdue(analysis: Analysis | undefined): boolean {
  const [overdue, setOverdue] = useState<Analysis>();
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(analysis), WAIT_MS);
    return () => clearTimeout(timer);
  }, [analysis]);
  return overdue === analysis;
}

/** The earlier result, until the new one is due. */
function useSteady(result: Result | undefined, isDue: boolean): Result | undefined {
  const shown = useRef(result);
  if (isDue || !shown.current || shown.current.analysis === result?.analysis)
    shown.current = result;
  return shown.current;
}

/** What the overview of a large table left for later. */
function useSummaries(isReady: boolean): Job<"summarize"> {
  const { completeOverview } = useLab();
  const overview = useOverview();
  const job = useJob("summarize", [], isReady && !overview.isSummarized);
  const { value, isCurrent } = job;
  useEffect(() => {
    if (isCurrent && value && !overview.isSummarized) completeOverview(overview, value);
  }, [isCurrent, value, overview]);
  return job;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function wasCancelled({ isCurrent, problem }: Pick<Job<Method>, "isCurrent" | "problem">): boolean {
  return isCurrent && problem?.code === "cancelled";
}

/** Whether this is the model that was selected at the cancel. */
function useHalted(isCancelled: boolean, selected: number): boolean {
  const selectedThen = useRef<number | null>(null);
  selectedThen.current = isCancelled ? (selectedThen.current ?? selected) : null;
  return selectedThen.current === selected;
}

/** A later part is shown only beside the fit that it belongs to. */
function resultOf(
  analysed: Job<"analyse">,
  compared: Job<"compare">,
  inspected: Job<"inspect">,
  selected: number,
): Result | undefined {
  if (!analysed.value || !analysed.inputs) return undefined;
  const [setup, candidate] = analysed.inputs;
  const bare = (given?: Candidate) => ({ ...given, threshold: undefined });
  const belongs = (other: unknown, model?: Candidate): boolean =>
    same(other, setup) && same(bare(model), bare(candidate));
  const [comparedSetup, candidates = []] = compared.inputs ?? [];
  return {
    ...{ setup, candidate, candidates, selected },
    analysis: analysed.value,
    inspection: belongs(inspected.inputs?.[0], inspected.inputs?.[1]) ? inspected.value : undefined,
    comparison: belongs(comparedSetup, candidates[selected]) ? compared.value : undefined,
  };
}

/** The fit comes first, and then the scores. Its diagnostics wait for those, but not for long. */
export function useResult(shown: Candidate[], selected: number) {
  const setup = setupOf(useLab().work.plan);
  const chosen = shown[selected];
  const analysed = useJob("analyse", [setup, chosen]);
  const isFitted = analysed.isCurrent && analysed.value !== undefined;
  const isOverdue = useOverdue(analysed.value);
  // A fit with no search is one step, so the scores can queue behind it.
  const mayCompare = analysed.isCurrent ? !wasCancelled(analysed) : !chosen.tuning;
  const compared = useJob("compare", [setup, shown], mayCompare);
  const isScored = analysed.isCurrent && compared.isCurrent;
  const isHalted = useHalted(wasCancelled(compared), selected);
  const inspected = useJob(
    "inspect",
    [setup, { ...chosen, threshold: undefined }],
    isFitted && (isScored || isOverdue) && !isHalted,
  );
  const isCancelled = analysed.isCurrent && (isHalted || [analysed, inspected].some(wasCancelled));
  const isWhole = isScored && (inspected.isCurrent || !isFitted);
  const summarized = useSummaries(isWhole && !isCancelled);
  const overview = useOverview();
  const isSummarized = overview.isSummarized || (summarized.isCurrent && !!summarized.problem);
  const isCurrent = (isWhole && isSummarized) || isCancelled;

  const result = useMemo(
    () => resultOf(analysed, compared, inspected, selected),
    [analysed.inputs, compared.inputs, inspected.inputs, selected],
  );
  // A new fit waits for its other parts while they come quickly, so that the page does not jump.
  const isSlow = isLarge(overview);
  const steady = useSteady(result, isWhole || isCancelled || isOverdue || (isScored && isSlow));
  // A fault stays until the next fit replaces it, but a cancel ends when the work goes on.
  const fault = analysed.problem?.code === "cancelled" ? undefined : analysed.problem;
  const jobs = [analysed, compared, inspected, summarized];
  return {
    result: steady,
    isCurrent,
    isFresh: analysed.isCurrent && steady?.analysis === analysed.value,
    problem: fault ?? jobs.find((job) => job.isCurrent && job.problem)?.problem,
  };
}

import { useEffect, useRef, useState } from "preact/hooks";
import type { Analysis } from "../results.ts";
import { type Candidate, setupOf } from "../work.ts";
import { useLab } from "./context.ts";
import type { Result } from "./sections.tsx";
import { useJob } from "./use-job.ts";

const WAIT_MS = 500;

/** The earlier result, until the new one is whole or has waited long enough. */
function useSteady(result: Result | undefined, isWhole: boolean): Result | undefined {
  const shown = useRef(result);
  const [overdue, setOverdue] = useState<Analysis>();
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(result?.analysis), WAIT_MS);
    return () => clearTimeout(timer);
  }, [result?.analysis]);
  const isDue = [shown.current?.analysis, overdue].includes(result?.analysis);
  if (isWhole || isDue || !shown.current) shown.current = result;
  return shown.current;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The fit comes first; then its diagnostics, and then the scores, which take many more fits. */
export function useResult(shown: Candidate[], selected: number) {
  const setup = setupOf(useLab().work.plan);
  const analysed = useJob("analyse", [setup, shown[selected]]);
  const isFitted = analysed.isCurrent && analysed.value !== undefined;
  const inspected = useJob(
    "inspect",
    [setup, { ...shown[selected], threshold: undefined }],
    isFitted,
  );
  const isInspected = analysed.isCurrent && (inspected.isCurrent || !isFitted);
  const isCancelled = [analysed, inspected].some(
    ({ isCurrent, problem }) => isCurrent && problem?.code === "cancelled",
  );
  const compared = useJob("compare", [setup, shown], isInspected && !isCancelled);
  const isCurrent = isInspected && (compared.isCurrent || isCancelled);
  const problem = analysed.problem ?? (inspected.isCurrent ? inspected.problem : undefined);

  let result: Result | undefined;
  if (analysed.value && analysed.inputs) {
    // A later part is shown only beside the fit that it belongs to.
    const [fittedSetup, candidate] = analysed.inputs;
    const bare = (given?: Candidate) => ({ ...given, threshold: undefined });
    const belongs = (other: unknown, model?: Candidate): boolean =>
      same(other, fittedSetup) && same(bare(model), bare(candidate));
    const [comparedSetup, candidates = []] = compared.inputs ?? [];
    result = {
      ...{ setup: fittedSetup, candidate, candidates, selected },
      analysis: analysed.value,
      inspection: belongs(inspected.inputs?.[0], inspected.inputs?.[1])
        ? inspected.value
        : undefined,
      comparison: belongs(comparedSetup, candidates[selected]) ? compared.value : undefined,
    };
  }
  // A new fit waits for its other parts while they come quickly, so that the page does not jump.
  const steady = useSteady(result, isCurrent);
  return {
    result: steady,
    isCurrent,
    isFresh: analysed.isCurrent && steady?.analysis === analysed.value,
    problem: problem ?? (compared.isCurrent ? compared.problem : undefined),
  };
}

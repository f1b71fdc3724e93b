import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { MOST_BYTES } from "../../api/limits.ts";
import { Client } from "../client.ts";
import { firstPlan } from "../suggestion.ts";
import { type Plan, type Problem, problemOf, type Source, usedColumns } from "../work.ts";
import type { Overview } from "../worker/overview.ts";
import type { Outcome } from "../worker/session.ts";

export interface Work {
  source: Source;
  overview: Overview;
  plan: Plan;
}

/** An import that failed, kept so that it can be tried another way. */
export interface Failure {
  problem: Problem;
  source?: Source;
  planFor?: PlanFor;
}

export type PlanFor = (overview: Overview) => Plan;

/** Larger tables are fitted on request, and smaller ones after every change. */
const MOST_AUTOMATIC_CELLS = 200_000;
const PAUSE_MS = 200;

/** The plan as it is, unless the table lacks a column that it uses. */
export function keeping(plan: Plan): PlanFor {
  return (overview) => {
    const names = overview.columns.map(({ name }) => name);
    const used = plan.candidates.flatMap((candidate) => usedColumns(plan.target, candidate));
    return used.every((name) => names.includes(name)) ? plan : firstPlan(overview);
  };
}

export function useLab() {
  const client = useMemo(() => new Client(), []);
  const [work, setWork] = useState<Work>();
  const [failure, setFailure] = useState<Failure>();
  const [results, setResults] = useState<{ work: Work; outcomes: Outcome[] }>();
  const [running, setRunning] = useState(0);
  const [fits, setFits] = useState(0);
  client.onProgress = () => setFits((count) => count + 1);

  /** Shows progress while `job` runs, and reports its failure. */
  async function busy<T>(
    job: () => Promise<T>,
    retry: Omit<Failure, "problem"> = {},
  ): Promise<T | undefined> {
    setRunning((count) => count + 1);
    setFits(0);
    try {
      return await job();
    } catch (error) {
      const problem = problemOf(error);
      if (problem.code !== "cancelled") setFailure({ problem, ...retry });
    } finally {
      setRunning((count) => count - 1);
    }
  }

  /** Fits that nobody wants any more must not hold up the next ones. */
  const comparing = useRef<Work | undefined>(undefined);
  function abandonFits(): void {
    if (comparing.current) client.cancel();
    comparing.current = undefined;
  }

  async function open(source: Source, planFor: PlanFor = firstPlan): Promise<void> {
    abandonFits();
    setFailure(undefined);
    const overview = await busy(() => client.call("open", source), { source, planFor });
    if (overview) setWork({ source, overview, plan: planFor(overview) });
  }

  async function openFile(file: File): Promise<void> {
    if (file.size > MOST_BYTES) {
      return setFailure({ problem: { code: "too-large", message: `${file.name} > 100 MB` } });
    }
    const bytes = await busy(async () => new Uint8Array(await file.arrayBuffer()));
    if (!bytes) return;
    if (!file.name.endsWith(".linlab"))
      return open({ reading: { name: file.name, types: [] }, bytes });
    const saved = await busy(() => client.call("unpack", bytes));
    if (saved) await open(saved.source, keeping(saved.plan));
  }

  async function fit(): Promise<void> {
    if (!work) return;
    comparing.current = work;
    const outcomes = await busy(() => client.call("compare", work.plan));
    if (comparing.current === work) comparing.current = undefined;
    if (outcomes) setResults({ work, outcomes });
  }

  const isAutomatic =
    !work || work.overview.rows * work.overview.columns.length <= MOST_AUTOMATIC_CELLS;
  useEffect(() => {
    const timer = isAutomatic ? setTimeout(fit, PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [work]);

  function setPlan(plan: Plan): void {
    abandonFits();
    setWork(work && { ...work, plan });
  }

  const shown = results?.work.source === work?.source ? results : undefined;
  return {
    client,
    work,
    failure,
    results: shown,
    isBusy: running > 0,
    fits,
    busy,
    open,
    openFile,
    fit,
    setPlan,
  };
}

export type Lab = ReturnType<typeof useLab>;

import { useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { MOST_BYTES } from "../../api/limits.ts";
import { History, keepFragment } from "../../kit/host.ts";
import type { Engine } from "../../kit/index.ts";
import { Client } from "../client.ts";
import { type Problem, problemOf } from "../problem.ts";
import { Desk, firstDesk, newId } from "../shelf.ts";
import { firstPlan, suits } from "../suggestion.ts";
import { type Plan, type Reading, type Source, setupOf, shownOf, type Work } from "../work.ts";
import type { Overview } from "../worker/overview.ts";

export type PlanFor = (overview: Overview) => Plan;

/** `retry` reads the same file in another way. */
export interface Failure {
  problem: Problem;
  reading?: Reading;
  retry?: (change: Partial<Reading>) => void;
}

/** What the worker holds. */
interface Opened {
  id: string;
  reading: string;
  overview: Overview;
}

function inAddress(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/** A reload, or a change of language, comes back to this tab's work and model. */
function useAddress(id: string, selected: number): void {
  useEffect(() => {
    const fragment = `work=${id}&model=${selected + 1}`;
    keepFragment(fragment);
    try {
      history.replaceState(null, "", `#${fragment}`);
    } catch {
      // A sandbox may refuse. It has no storage to come back to either.
    }
  }, [id, selected]);
}

/** The worker fits and scores while the page is stored and drawn, and remembers what it found. */
function useHeadStart(client: Client, shownWork: Work): (work: Work) => void {
  const started = useRef<{ work: Work; stop: AbortController }>(null);
  useLayoutEffect(() => {
    if (started.current?.work !== shownWork) started.current?.stop.abort();
  }, [shownWork]);
  return (work) => {
    const { plan } = work;
    const shown = shownOf(plan);
    if (shown.length > 1 || shown[0].tuning || plan.validation !== "holdout") return;
    started.current?.stop.abort();
    started.current = { work, stop: new AbortController() };
    client.call("compare", [setupOf(plan), shown], started.current.stop.signal).catch(() => {});
  };
}

/** The open work: its file in the worker, its plan in storage, and one undo for both. */
export function useDesk(engine: Engine) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const client = useMemo(() => Object.assign(new Client(), { onChange: redraw }), []);
  const trail = useMemo(() => new History<Desk>(), []);
  const [desk, setDesk] = useState(() => firstDesk(inAddress("work")));
  const [selected, select] = useState(() => Math.max(0, (Number(inAddress("model")) | 0) - 1));
  const [opened, setOpened] = useState<Opened>();
  const [failure, setFailure] = useState<Failure>();
  const [isStalled, setStalled] = useState(false);
  const [menu, setMenu] = useState<string>();
  const [attempts, runAgain] = useReducer<number, void>((count) => count + 1, 0);
  const { saved } = desk;
  // Another tab may have removed it. This one keeps its copy.
  const last = useMemo(() => ({ work: desk.first as Work }), [desk]);
  last.work = saved.value ?? last.work;
  const { work } = last;
  const reading = JSON.stringify(work.reading);
  const isOpen = opened?.id === desk.id && opened.reading === reading;
  const startOn = useHeadStart(client, work);

  useLayoutEffect(() => saved.subscribe(redraw), [saved]);
  useLayoutEffect(() => desk.markLatest(), [desk, work]);
  useAddress(desk.id, selected);
  useEffect(() => {
    if (isOpen) return;
    let isWanted = true;
    setStalled(false);
    const opening = guarded(async () => {
      const bytes = await desk.bytes();
      if (!isWanted) return;
      const overview = await client.call("open", [{ reading: work.reading, bytes }]);
      setOpened({ id: desk.id, reading, overview });
    });
    void opening.then(() => setStalled(isWanted));
    return () => {
      isWanted = false;
    };
  }, [desk, reading, opened, attempts]);

  /** Shows why `job` failed, if it does. */
  async function guarded(job: () => Promise<void>, ways?: Partial<Failure>): Promise<void> {
    setFailure(undefined);
    try {
      await job();
    } catch (error) {
      const problem = problemOf(error);
      if (problem.code !== "cancelled") setFailure({ problem, ...ways });
    }
  }

  function change(edit: (work: Work) => Work, gesture?: unknown): void {
    if (saved.value === null) void desk.keepFile().then(() => redraw());
    saved.update((latest) => edit(latest ?? work), gesture);
  }

  function moveTo(next: Desk, { keepsMenu = false } = {}): void {
    if (!keepsMenu) setMenu(undefined);
    trail.record(desk);
    setDesk(next);
    select(0);
  }

  /** The work changes only once the file has been read. */
  function read(source: Source, take: (source: Source, overview: Overview) => string): void {
    const retry = (more: Partial<Reading>): void =>
      read({ ...source, reading: { ...source.reading, ...more } }, take);
    const job = async (): Promise<void> => {
      const overview = await client.call("open", [source]);
      setOpened({ id: take(source, overview), reading: JSON.stringify(source.reading), overview });
    };
    void guarded(job, { reading: source.reading, retry });
  }

  function bring(source: Source, planFor: PlanFor = firstPlan): void {
    read(source, ({ reading, bytes }, overview) => {
      const work: Work = { version: 2, reading, plan: planFor(overview) };
      startOn(work);
      const next = new Desk(newId(), { work, bytes });
      // Storing copies the file, so the worker gets its message first.
      setTimeout(() => next.keepFile().then(() => redraw()));
      moveTo(next);
      return next.id;
    });
  }

  async function bringFile(file: File): Promise<void> {
    if (file.size > MOST_BYTES) throw { code: "too-large", message: `${file.name} > 100 MB` };
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (/\.linlab$/i.test(file.name)) {
      const { source, plan } = await client.call("unpack", [bytes]);
      return bring(source, () => plan);
    }
    // A corrected copy of the file keeps its models. Its rows may have moved.
    const isCopy = file.name === work.reading.name && !desk.isSample;
    bring({ reading: { name: file.name, types: [] }, bytes }, (overview) =>
      isCopy && suits(engine, work.plan, overview)
        ? { ...work.plan, leftOut: [] }
        : firstPlan(overview),
    );
  }

  /** Reads the open file in another way. */
  async function reread(more: Partial<Reading>, adapt = (plan: Plan, _: Overview) => plan) {
    const source = { reading: { ...work.reading, ...more }, bytes: await desk.bytes() };
    read(source, ({ reading }, overview) => {
      const isSameRows = overview.rows === opened?.overview.rows && !more.sheet;
      const plan = adapt(isSameRows ? work.plan : { ...work.plan, leftOut: [] }, overview);
      const kept = suits(engine, plan, overview) ? plan : firstPlan(overview);
      change(() => ({ version: 2, reading, plan: kept }));
      return desk.id;
    });
  }

  const isEdited = saved.value !== desk.first && saved.history.canUndo;
  return {
    ...{ engine, client, desk, work, selected, select, attempts, runAgain, isStalled },
    ...{ failure, guarded, bring, reread, moveTo, menu, setMenu },
    overview: isOpen ? opened.overview : undefined,
    completeOverview: (part: Overview, whole: Overview) =>
      setOpened((now) => (now?.overview === part ? { ...now, overview: whole } : now)),
    dismiss: () => setFailure(undefined),
    bringFile: (file: File) => guarded(() => bringFile(file)),
    setPlan: (edit: (plan: Plan) => Plan, gesture?: unknown) =>
      change((latest) => ({ ...latest, plan: edit(latest.plan) }), gesture),
    pack: async () => client.call("pack", [work, await desk.bytes()]),
    canUndo: isEdited || trail.canUndo,
    canRedo: saved.history.canRedo || trail.canRedo,
    undo: () => (isEdited ? saved.undo() : setDesk(trail.undo(desk))),
    redo: () => (saved.history.canRedo ? saved.redo() : setDesk(trail.redo(desk))),
  };
}

export type Lab = ReturnType<typeof useDesk>;

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../kit/host.ts";
import { Action } from "../../kit/index.ts";
import type { Candidate } from "../work.ts";
import { useStrings } from "./context.ts";
import { DataSource, isSample, openSample } from "./data-source.tsx";
import { Exports, NewRows } from "./exports.tsx";
import { takeHandover, useHandover } from "./handover.ts";
import { PlanEditor } from "./plan-editor.tsx";
import { Preview } from "./preview.tsx";
import { FailureNotice, ProblemText } from "./problem.tsx";
import { Comparison, Details } from "./results.tsx";
import { keeping, type Lab, useLab, type Work } from "./use-lab.ts";

/** A file dropped anywhere on the page is opened, where the browser would navigate to it. */
function useDroppedFiles(lab: Lab): void {
  useEffect(() => {
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      void lab.openFile(file);
    };
  });
}

function Results({
  lab,
  work,
  selected,
}: {
  lab: Lab;
  work: Work;
  selected: number;
}): JSX.Element | null {
  const t = useStrings();
  const holder = useRef<HTMLDivElement>(null);
  if (!lab.results) return null;
  const { outcomes } = lab.results;
  const { plan } = lab.results.work;
  const position = Math.min(selected, outcomes.length - 1);
  const [outcome, candidate] = [outcomes[position], plan.candidates[position]];
  const isCurrent = lab.results.work === work;
  const remedy = (better: Candidate): void =>
    lab.setPlan({ ...plan, candidates: plan.candidates.with(position, better) });
  return (
    <div ref={holder} data-results={isCurrent ? "current" : "stale"} inert={!isCurrent}>
      <h2>{t("understand")}</h2>
      <Comparison plan={plan} outcomes={outcomes} />
      {"problem" in outcome ? (
        <p class="notice" role="alert">
          <ProblemText problem={outcome.problem} />
        </p>
      ) : (
        <>
          <Details
            analysis={outcome.analysis}
            candidate={candidate}
            target={plan.target}
            onRemedy={remedy}
          />
          <NewRows key={candidate.features.join()} {...{ lab, plan, candidate }} />
          <h2>{t("takeAway")}</h2>
          <Exports
            {...{ lab, plan, candidate }}
            plots={() => holder.current?.querySelector(".plots") as HTMLElement}
          />
        </>
      )}
    </div>
  );
}

/** The browser asks before it leaves the reader's own data behind, unless a lab file holds them. */
function useLeavingGuard(work: Work | undefined, saved: Work | undefined): void {
  useEffect(() => {
    const isAtRisk = work && work !== saved && !isSample(work.source);
    window.onbeforeunload = isAtRisk ? (event) => event.preventDefault() : null;
  }, [work, saved]);
}

async function begin(lab: Lab): Promise<void> {
  const earlier = await takeHandover().catch(() => undefined);
  await (earlier ? lab.open(earlier.source, keeping(earlier.plan)) : openSample(lab, "sex"));
}

export function LabPage(): JSX.Element {
  const t = useStrings();
  const lab = useLab();
  const { work, failure, isBusy, fits, client } = lab;
  const [wanted, setSelected] = useState(0);
  const selected = Math.min(wanted, (work?.plan.candidates.length ?? 1) - 1);
  useDroppedFiles(lab);
  useHandover(work);
  useEffect(() => void begin(lab), []);
  const [saved, setSaved] = useState<Work>();
  useLeavingGuard(work, saved);
  async function save(kept: Work): Promise<void> {
    download("work.linlab", await client.call("pack", kept.plan));
    setSaved(kept);
  }

  return (
    <div class="tool lab" aria-busy={isBusy}>
      <h2>{t("bringData")}</h2>
      <DataSource lab={lab} />
      {failure && <FailureNotice failure={failure} lab={lab} />}
      {work && (
        <>
          <Preview lab={lab} work={work} />
          <h2>{t("chooseModel")}</h2>
          <PlanEditor
            work={work}
            selected={selected}
            onSelect={setSelected}
            onChange={lab.setPlan}
          />
          <p class="actions">
            <Action
              label={t("fit")}
              disabled={isBusy || lab.results?.work === work}
              onPress={lab.fit}
              primary
            />
            <Action label={t("saveLab")} onPress={() => lab.busy(() => save(work))} />
          </p>
          <Results {...{ lab, work, selected }} />
        </>
      )}
      {isBusy && (
        <div class="actions working" role="status">
          <progress aria-label={t("working")} />
          {fits > 0 ? t("fitNumber", { n: fits }) : t("working")}
          <Action label={t("cancel")} onPress={() => client.cancel()} />
        </div>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { NotSaving } from "../../kit/host.ts";
import { Action, type Engine } from "../../kit/index.ts";
import { SAMPLES } from "../samples.ts";
import { LabContext, OverviewContext, useLab, useOverview, useStrings } from "./context.ts";
import { DataSource } from "./data-source.tsx";
import { FailureNotice } from "./problem.tsx";
import { ReadingNotes } from "./reading-notes.tsx";
import { type Lab, useDesk } from "./use-desk.ts";
import { Workbench } from "./workbench.tsx";

/** A file dropped anywhere is opened, and Ctrl+Z undoes wherever no text is being typed. */
function usePageEvents(lab: Lab): void {
  useEffect(() => {
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      void lab.bringFile(file);
    };
    document.onkeydown = (event) => {
      const isTyping = (event.target as Element).matches(
        "textarea, input:not([type=checkbox], [type=file])",
      );
      if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      (event.shiftKey ? lab.redo : lab.undo)();
    };
    document.onpointerup = () => lab.desk.saved.history.endGesture();
  });
}

/** Work that the browser will not keep: it says so, offers the file, and asks before it is left. */
function Unsaved(): JSX.Element | null {
  const t = useStrings();
  const { desk, canUndo, pack } = useLab();
  const isAtRisk = !desk.isSaving && (canUndo || !desk.isSample);
  useEffect(() => {
    window.onbeforeunload = isAtRisk ? (event) => event.preventDefault() : null;
  }, [isAtRisk]);
  return isAtRisk ? <NotSaving name="work.linlab" content={pack} t={t} /> : null;
}

function TableHeading(): JSX.Element {
  const t = useStrings();
  const { work, desk } = useLab();
  const { rows, columns } = useOverview();
  return (
    <p class="table-heading">
      <b>{work.reading.name}</b> ·{" "}
      {t("tableSize", { rows: rows.toLocaleString("en"), columns: columns.length })}
      {desk.isSample && <small> · {t(`credit.${SAMPLES[desk.id].file}`)}</small>}
    </p>
  );
}

/** What went wrong and what is being done stay in view, wherever the reader has scrolled. */
function Messages(): JSX.Element {
  const t = useStrings();
  const { client, failure, dismiss } = useLab();
  return (
    <div class="messages">
      {failure && <FailureNotice failure={failure} onDismiss={dismiss} />}
      {client.isBusy && (
        <div class="actions working" role="status">
          <progress aria-label={t("working")} value={client.progress} />
          {t("working")}
          <Action label={t("cancel")} onPress={() => client.cancel()} />
        </div>
      )}
    </div>
  );
}

export function LabPage({ engine }: { engine: Engine }): JSX.Element {
  const t = useStrings();
  const lab = useDesk(engine);
  const { client, overview, desk, work } = lab;
  usePageEvents(lab);
  // The worker's progress, the menus and the messages do not concern it.
  const bench = useMemo(
    () => (
      <LabContext.Provider value={lab}>
        <Workbench />
      </LabContext.Provider>
    ),
    [desk, work, overview, lab.selected, lab.attempts],
  );
  return (
    <LabContext.Provider value={lab}>
      <OverviewContext.Provider value={overview}>
        <div class="tool lab" aria-busy={client.isBusy}>
          <DataSource />
          <Unsaved />
          {overview && (
            <div
              key={JSON.stringify([
                desk.id,
                overview.rows,
                overview.columns.map(({ name }) => name),
              ])}
            >
              <TableHeading />
              <ReadingNotes />
              {bench}
            </div>
          )}
          {!overview && lab.isStalled && (
            <p class="actions">
              {work.reading.name} <Action label={t("runAgain")} onPress={lab.runAgain} />
            </p>
          )}
          <Messages />
        </div>
      </OverviewContext.Provider>
    </LabContext.Provider>
  );
}

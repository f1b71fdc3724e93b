import type { JSX } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { NotSaving, type SavedWork } from "../../../kit/host.ts";
import { Action, type Translate } from "../../../kit/index.ts";
import type { Activity } from "../../activity/format.ts";
import { useArranger } from "../../activity/subjects.ts";
import { useSliced } from "../../building/use-sliced.ts";
import { EMPTY_PILE, type Pile } from "../intake.ts";
import { markClass } from "../marks.ts";
import { privateFile, privateFileName } from "../private-file.ts";
import { ClassTable } from "./class-table.tsx";
import { deskOf } from "./desk.ts";
import { Exports } from "./exports.tsx";
import { Questions } from "./questions.tsx";
import { StudentView } from "./student-view.tsx";

interface Props {
  assignment: Activity;
  draft: SavedWork<Activity | null>;
  language: string;
  t: Translate;
}

function Problems({ pile, t }: { pile: SavedWork<Pile>; t: Translate }): JSX.Element | null {
  const { problems } = pile.value;
  if (problems.length === 0) return null;
  return (
    <div class="notice problems">
      <b>{t("notMarked", { n: problems.length })}</b>
      <ul>
        {problems.map(({ source, reason, title = "" }, i) => (
          <li key={i}>{t(`problem.${reason}`, { source, title })}</li>
        ))}
      </ul>
      <Action
        label={t("clearProblems")}
        onPress={() => pile.update((latest) => ({ ...latest, problems: [] }))}
      />
    </div>
  );
}

export function ClassView({ assignment, draft, language, t }: Props): JSX.Element {
  const { pile, decisions } = deskOf(assignment.id);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => pile.subscribe(redraw), [pile]);
  useLayoutEffect(() => decisions.subscribe(redraw), [decisions]);
  const [shownId, show] = useState<string>();

  const { value: arrange, error } = useArranger(assignment.steps, language);
  const { handIns } = pile.value;
  const marking = arrange && { assignment, handIns, decisions: decisions.value, arrange };
  const inputs = [assignment, handIns, decisions.value, arrange];
  const { items: results, isFresh } = useSliced(marking ? () => markClass(marking) : null, inputs);
  const kept = (): string =>
    privateFile(assignment, { pile: pile.value, decisions: decisions.value });
  const shown = results.find(({ id }) => id === shownId);

  if (!arrange) return <p class="placeholder">{t(error ? "unavailable" : "loading")}</p>;
  const context = { assignment, arrange, results, language, t };
  const isSaving = [draft, pile, decisions].every((work) => work.isSaving);
  return (
    <div data-marks={isFresh ? "ready" : "pending"}>
      {!isSaving && handIns.length > 0 && (
        <NotSaving
          name={privateFileName(assignment)}
          content={async () => new Blob([kept()])}
          t={t}
        />
      )}
      <h2>{assignment.title || t("untitled")}</h2>
      <Problems pile={pile} t={t} />
      {handIns.length === 0 && <p>{t("noHandIns")}</p>}
      {handIns.length > 0 && results.length === 0 && <p>{t("marking")}</p>}
      {results.length > 0 && <ClassTable {...context} shownId={shownId} onShow={show} />}
      {shown && <StudentView {...context} result={shown} decisions={decisions} onShow={show} />}
      <Questions {...context} draft={draft} />
      {results.length > 0 && <Exports {...context} isFresh={isFresh} kept={kept} />}
      <p class="actions">
        {handIns.length > 0 && (
          <Action label={t("clearHandIns")} onPress={() => pile.replace(EMPTY_PILE)} />
        )}
        {handIns.length === 0 && pile.hasReplaced && (
          <Action label={t("undoClearHandIns")} onPress={pile.restore} />
        )}
      </p>
    </div>
  );
}

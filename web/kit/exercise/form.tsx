import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  AS_TEXT,
  NotSaving,
  recall,
  remember,
  useExperiment,
  useSavedWork,
} from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import { type Bench, check } from "./checking.ts";
import { stubOf } from "./code.ts";
import { CodeBox } from "./code-box.tsx";
import type { Exercise } from "./exercise.ts";
import { type Catalogue, draftKey, passedKey } from "./library.ts";
import { driveFigure, leaveFigure, type Sketch } from "./live.tsx";
import type { Verdict } from "./marking.ts";
import { problemText, Report } from "./report.tsx";
import { startSession } from "./session.ts";

export interface FormProps {
  id: string;
  exercise: Exercise;
  catalogue: Catalogue;
  t: Translate;
  /** What the reader did while the form was loading. */
  early?: { code: string; isSubmitted: boolean };
}

export function ExerciseForm({ id, exercise, catalogue, t, early }: FormProps): JSX.Element {
  const experiment = useExperiment();
  const text = exercise.text[experiment.text.language as keyof Exercise["text"]];
  const stub = stubOf(exercise);
  const work = useSavedWork({ key: draftKey(id), initial: stub, spelling: AS_TEXT });
  const [checked, setChecked] = useState<{ code: string; verdict: Verdict } | "busy" | null>(null);
  /** What the figure lacks, which is "" when it lacks nothing; null while it is not ours. */
  const [figureNote, setFigureNote] = useState<string | null>(null);
  const latestCheck = useRef(0);

  function noteOn({ problem, gap }: Sketch): string {
    if (problem) return problemText(problem, exercise.name, t);
    return gap ? t(`gap.${gap}`) : "";
  }

  async function submit(): Promise<void> {
    const bench: Bench = {
      ...{ id, exercise, catalogue, engine: experiment.engine, start: startSession },
      ownVersion: (entry) => recall(passedKey(entry.id)),
    };
    const [code, turn] = [work.value, ++latestCheck.current];
    work.history.endGesture();
    leaveFigure();
    setChecked("busy");
    const verdict = await check(bench, code);
    if (turn !== latestCheck.current) return;
    if (verdict.isPass) remember(passedKey(id), code);
    setChecked({ code, verdict });
    if (verdict.outcome.problem?.cause || verdict.slip === "nothing") return;
    driveFigure(bench, experiment, code, (sketch) => setFigureNote(sketch && noteOn(sketch)));
  }

  useLayoutEffect(() => {
    if (early && early.code !== stub) work.replace(early.code);
    if (early?.isSubmitted) void submit();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    void submit();
  }

  return (
    <div onKeyDownCapture={onKeyDown}>
      <CodeBox
        stub={stub}
        code={work.value}
        name={t("codeOf", { name: exercise.name })}
        onChange={(code) => work.set(code, "typing")}
      />
      <div class="actions">
        <button type="button" class="primary" data-submit="" onClick={submit}>
          {t("check")}
        </button>
        {work.value !== stub && (
          <Action label={t("startOver")} onPress={() => work.replace(stub)} />
        )}
        {work.history.canUndo && (
          <Action label={experiment.t("undo")} onPress={work.undoAndSetAside} />
        )}
        {work.history.canRedo && <Action label={experiment.t("redo")} onPress={work.redo} />}
      </div>
      {!checked && recall(passedKey(id)) && <p class="aside">{t("solvedBefore")}</p>}
      <div role="status">
        {checked === "busy" && <p class="aside">{t("checking")}</p>}
        {checked && checked !== "busy" && (
          <Report verdict={checked.verdict} {...{ exercise, text, t }} />
        )}
      </div>
      {checked && checked !== "busy" && checked.code !== work.value && (
        <p class="aside">{t("edited")}</p>
      )}
      {figureNote !== null && (
        <div class="in-figure">
          <p>
            <b class="c-yours">{t("inFigure")}</b> {text.figure}
          </p>
          {figureNote && <p class="notice">{figureNote}</p>}
          <Action label={t("leaveFigure")} onPress={leaveFigure} />
        </div>
      )}
      {!work.isSaving && work.value !== stub && (
        <NotSaving name={`${id}.js`} content={work.value} t={experiment.t} />
      )}
    </div>
  );
}

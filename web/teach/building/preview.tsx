import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Translate } from "../../kit/index.ts";
import { type Activity, studentsCopy, UNTOUCHED } from "../activity/format.ts";
import { judge } from "../activity/judge.ts";
import { plainId, seedOf } from "../activity/student.ts";
import { useArranger } from "../activity/subjects.ts";
import { expectedOf } from "../activity/wording.ts";
import { Unsaved } from "../doing/sitting.tsx";
import { Prose } from "../prose/prose.tsx";
import { TextField } from "./inputs.tsx";

interface Props {
  activity: Activity;
  language: string;
  t: Translate;
}

function RightAnswers({ activity, id, language, t }: Props & { id: string }): JSX.Element {
  const arrange = useArranger(activity.steps, language).value;
  const seed = seedOf(activity, { id });
  return (
    <div class="sheet right-answers">
      <h2>{t("rightAnswersOf", { id: plainId(id) })}</h2>
      <ol>
        {activity.steps.map((step) => {
          const arrangement = arrange?.(activity, step);
          const judged = arrangement && judge(step, arrangement, seed, UNTOUCHED);
          const text = (judged && expectedOf(step, arrangement.subject, judged, t)) || "—";
          const isChoice = step.question.kind === "choice";
          return <li key={step.id}>{isChoice ? <Prose text={text} isInline /> : text}</li>;
        })}
      </ol>
    </div>
  );
}

/** The students' copy itself; for marks, as any one student will find it. */
export function Preview({ activity, language, t }: Props): JSX.Element {
  const [id, setId] = useState("1001");
  const copy = useMemo(() => studentsCopy(activity), [activity]);
  if (activity.purpose === "practice") return <Unsaved activity={copy} {...{ language, t }} />;
  const student = { name: t("tab.preview"), id: plainId(id) };
  return (
    <>
      <TextField label={t("previewAs")} value={id} onChange={setId} />
      <Unsaved activity={copy} {...{ student, language, t }} />
      <RightAnswers {...{ activity, id, language, t }} />
    </>
  );
}

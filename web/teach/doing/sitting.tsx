// Who is at an activity, and where their work is kept.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { asJson, useSavedWork } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import { type Activity, Student, type Work } from "../activity/format.ts";
import { plainId } from "../activity/student.ts";
import { CarryOn } from "./carry-on.tsx";
import { Player } from "./player.tsx";
import { useProgress } from "./progress.ts";
import { SignIn } from "./sign-in.tsx";

interface Props {
  activity: Activity;
  student?: Student;
  language: string;
  t: Translate;
}

/** A preview or a replay, of which nothing is stored. */
export function Unsaved(props: Props): JSX.Element {
  const { activity, t } = props;
  const student = props.student ?? activity.student;
  const progress = useProgress(null, activity.work);
  return (
    <div>
      {activity.work && (
        <p class="notice">
          {student ? t("replayOf", student) : t("replay")}{" "}
          {activity.purpose === "practice" && t("practiceOnly")}
        </p>
      )}
      <Player {...props} {...progress} student={student} />
    </div>
  );
}

function Saved(props: Props): JSX.Element {
  const { activity, student, t } = props;
  const progress = useProgress(student ? `${activity.id} ${plainId(student.id)}` : activity.id);
  const [carried, setCarried] = useState<Work>();
  function carryOn(work: Work): void {
    progress.work.replace(work);
    setCarried(progress.work.value);
  }
  return (
    <>
      <Player {...props} {...progress} />
      <CarryOn {...{ activity, student, t }} onWork={carryOn} />
      {carried === progress.work.value && progress.work.hasReplaced && (
        <Action label={t("undoCarryOn")} onPress={progress.work.restore} />
      )}
    </>
  );
}

function SignedIn(props: Props): JSX.Element {
  const { activity, t } = props;
  const sitter = useSavedWork({
    key: `student:${activity.id}`,
    initial: null,
    spelling: asJson(v.nullable(Student)),
    perTab: true,
  });
  const student = sitter.value;
  if (!student) return <SignIn {...{ activity, t }} onSignIn={(typed) => sitter.set(typed)} />;
  return (
    <>
      <div class="actions sitter">
        <span>{t("workingAs", student)}</span>
        <Action label={t("changeStudent")} onPress={() => sitter.forget()} />
      </div>
      <Saved key={student.id} {...props} student={student} />
    </>
  );
}

export function Sitting(props: Props): JSX.Element {
  const { work, purpose } = props.activity;
  if (work) return <Unsaved {...props} />;
  return purpose === "marks" ? <SignedIn {...props} /> : <Saved {...props} />;
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Translate } from "../../kit/index.ts";
import { type Activity, LONGEST_NAME, type Student, totalPoints } from "../activity/format.ts";
import { plainId } from "../activity/student.ts";

interface Props {
  activity: Activity;
  t: Translate;
  onSignIn: (student: Student) => void;
}

export function SignIn({ activity, t, onSignIn }: Props): JSX.Element {
  const [student, setStudent] = useState({ name: "", id: "" });
  const [isRefused, setRefused] = useState(false);

  // Not a form, because a sandboxed frame refuses to submit one.
  function begin(): void {
    const typed = { name: student.name.trim(), id: plainId(student.id).slice(0, LONGEST_NAME) };
    if (typed.name && typed.id) onSignIn(typed);
    else setRefused(true);
  }
  const field = (name: keyof Student, label: string): JSX.Element => (
    <label class="field">
      {label}
      <input
        type="text"
        required
        autocomplete="off"
        spellcheck={false}
        maxLength={LONGEST_NAME}
        value={student[name]}
        onInput={(event) => setStudent({ ...student, [name]: event.currentTarget.value })}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && begin()}
      />
    </label>
  );

  const { title, steps } = activity;
  return (
    <div class="activity sign-in">
      <div class="actions activity-head">
        <b>{title}</b>
        <span>{t("extent", { count: steps.length, n: String(totalPoints(steps)) })}</span>
      </div>
      <p>{t("aboutSignIn")}</p>
      {field("name", t("studentName"))}
      {field("id", t("studentId"))}
      <button type="button" class="primary" onClick={begin}>
        {t("begin")}
      </button>
      <p class="notice" role="alert">
        {isRefused && t("needsNameAndId")}
      </p>
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Translate } from "../../kit/index.ts";
import { activitiesIn } from "../activity/code.ts";
import type { Activity, Student, Work } from "../activity/format.ts";
import { plainId } from "../activity/student.ts";

interface Props {
  activity: Activity;
  student?: Student;
  t: Translate;
  onWork: (work: Work) => void;
}

/** Takes a student's own hand-in back, on another device or where nothing can be stored. */
export function CarryOn({ activity, student, t, onWork }: Props): JSX.Element {
  const [report, setReport] = useState("");
  async function read(text: string): Promise<void> {
    const [found] = await activitiesIn(text);
    const isTheirs = plainId(found?.student?.id ?? "") === plainId(student?.id ?? "");
    if (!found?.work || found.id !== activity.id) return setReport(t("notThisHandIn"));
    if (!isTheirs) return setReport(t("otherStudent"));
    onWork(found.work);
    setReport(t("carriedOn"));
  }
  return (
    <details class="carry-on">
      <summary>{t("carryOn")}</summary>
      <label class="field">
        {t("carryOnFile")}
        <input
          type="file"
          onChange={async ({ currentTarget: input }) => {
            await read((await input.files?.[0]?.text()) ?? "");
            input.value = "";
          }}
        />
      </label>
      <label class="field">
        {t("carryOnLink")}
        <textarea rows={1} onChange={(event) => read(event.currentTarget.value)} />
      </label>
      <p class="notice" role="status">
        {report}
      </p>
    </details>
  );
}

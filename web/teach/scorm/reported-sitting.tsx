import type { JSX } from "preact";
import { useAwaited } from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";
import type { Arrange } from "../activity/arrangement.ts";
import type { Activity } from "../activity/format.ts";
import { loadArranger } from "../activity/subjects.ts";
import { Player } from "../doing/player.tsx";
import { type Progress, useProgress } from "../doing/progress.ts";
import type { Platform } from "./platform.ts";
import { isComplete, resumed, scoreOf, suspended } from "./report.ts";

interface Props {
  platform: Platform;
  activity: Activity;
  language: string;
  t: Translate;
}

/** The platform has the last word, unless it holds just what fitted of this browser's work. */
async function resume({ platform, activity }: Props, { work, place }: Progress): Promise<void> {
  const data = platform.get("cmi.suspend_data");
  if (data !== (await suspended(activity, work.value)).data) work.replace(await resumed(data));
  place.set(Math.max(Number.parseInt(platform.get("cmi.core.lesson_location"), 10) || 0, 0));
}

/** Whether the platform now has all of the work. */
async function report(props: Props, { work, place }: Progress, arrange: Arrange): Promise<boolean> {
  const { platform, activity } = props;
  const latest = work.value;
  const { data, isWhole } = await suspended(activity, latest);
  if (latest !== work.value) return true;
  const score = scoreOf(activity, latest, arrange);
  const wasComplete = ["completed", "passed"].includes(platform.get("cmi.core.lesson_status"));
  const status = isComplete(activity, latest, place.value) ? "completed" : "incomplete";
  const isTaken = platform.set({
    "cmi.suspend_data": data,
    "cmi.core.lesson_location": String(place.value),
    ...(!wasComplete && { "cmi.core.lesson_status": status }),
    ...(score !== null && {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(score),
    }),
  });
  return isTaken && isWhole;
}

/** A practice activity inside a SCORM package. */
export function ReportedSitting(props: Props): JSX.Element {
  const { platform, activity, language, t } = props;
  const progress = useProgress(`${activity.id} scorm ${platform.get("cmi.core.student_id")}`);
  const { value: arrange, error } = useAwaited(async () => {
    await resume(props, progress);
    return loadArranger(activity.steps, language);
  }, activity.id);
  const isKept = useAwaited(
    async () => !arrange || report(props, progress, arrange),
    JSON.stringify([Boolean(arrange), progress.work.value, progress.place.value]),
  ).value;

  if (!arrange) return <p class="placeholder">{t(error ? "unavailable" : "loading")}</p>;
  return (
    <>
      <Player {...{ activity, language, t }} {...progress} isKeptElsewhere={isKept !== false} />
      {isKept === false && <p class="notice">{t("partlyReported")}</p>}
    </>
  );
}

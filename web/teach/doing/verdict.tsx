import type { JSX } from "preact";
import type { Translate } from "../../kit/index.ts";
import type { Attempt, Step } from "../activity/format.ts";
import { isAided, judge, unaided } from "../activity/judge.ts";
import { expectedOf, optionText } from "../activity/wording.ts";
import { Prose } from "../prose/prose.tsx";
import type { Staged } from "./step-figure.tsx";

interface Props extends Staged {
  step: Step;
  attempt: Attempt;
  t: Translate;
}

/** How a practice step went. Only what was answered before the solution showed can be right. */
export function Verdict({ step, attempt, arrangement, seed, t }: Props): JSX.Element {
  const first = unaided(attempt);
  const judged = judge(step, arrangement, seed, first);
  const expected = expectedOf(step, arrangement.subject, judged, t);
  const isChanged = expected !== "" && isAided(step, attempt);
  const isRight = judged.verdict === "right" && !isChanged;
  const isChoice = step.question.kind === "choice";
  return (
    <>
      {isRight && <b>{t("right")}</b>}
      {!isRight && expected && (
        <b>
          {t("expected")} {isChoice ? <Prose text={expected} isInline /> : expected}
        </b>
      )}
      {isAided(step, attempt) && <p>{t("aided")}</p>}
      {isAided(step, attempt) && first.answer && (
        <p>
          {t("firstAnswer")}{" "}
          {isChoice ? <Prose text={optionText(step, first.answer)} isInline /> : first.answer}
        </p>
      )}
      {attempt.revealed && !attempt.unaided && <p>{t("revealedSometime")}</p>}
      {step.key?.explanation && <Prose text={step.key.explanation} />}
    </>
  );
}

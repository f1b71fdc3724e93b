import { Fragment, type JSX } from "preact";
import { describe } from "../cell/describe.ts";
import type { Translate } from "../lesson.ts";
import type { Exercise, ExerciseText } from "./exercise.ts";
import type { Verdict } from "./marking.ts";
import type { Outcome, Problem } from "./runtime.ts";

export function problemText({ text, line, cause }: Problem, name: string, t: Translate): string {
  const told = !cause || cause === "syntax" ? text : t(`problem.${cause}`, { name });
  return line ? t("problem.at", { line: String(line), text: told }) : told;
}

export function slipText(slip: string, text: ExerciseText, t: Translate): string {
  return text.slips?.[slip] ?? t(`slip.${slip}`);
}

function Printed({ outcome, t }: { outcome: Outcome; t: Translate }): JSX.Element | null {
  const { printed, isFlooded } = outcome;
  if (printed.length === 0) return null;
  return (
    <>
      <p>{t("printed")}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <pre tabIndex={0}>{printed.join("\n")}</pre>
      {isFlooded && <p class="notice">{t("flooded", { n: printed.length })}</p>}
    </>
  );
}

interface Props {
  verdict: Verdict;
  exercise: Exercise;
  text: ExerciseText;
  t: Translate;
}

function Failure({ verdict, exercise, text, t }: Props): JSX.Element {
  const { shown, outcome, slip, passed, count } = verdict;
  const { problem, altered } = outcome;
  const names = Object.keys(exercise.takes);
  const fault = problem && <p class="fault">{problemText(problem, exercise.name, t)}</p>;
  // These stop the code before it meets any input.
  if (problem?.cause && problem.cause !== "endless") return <>{fault}</>;
  return (
    <>
      <p>
        <b>{t("notYet")}</b> {t(problem?.cause ? "stoppedOn" : "failedOn", { passed, count })}
      </p>
      <dl>
        {names.map((name, i) => (
          <Fragment key={name}>
            <dt>
              <code>{name}</code>
            </dt>
            <dd>{describe(shown.args[i])}</dd>
          </Fragment>
        ))}
        {!problem && <dt class="c-yours">{t("returned")}</dt>}
        {!problem && <dd class="c-yours">{describe(outcome.value).slice(0, 2000)}</dd>}
        <dt class="c-best">{t("expected")}</dt>
        <dd class="c-best">{describe(shown.expected)}</dd>
      </dl>
      {fault}
      {altered !== undefined && <p>{t("altered", { name: names[altered] })}</p>}
      {slip && (
        <p data-slip={slip}>
          <b>{t("likely")}</b> {slipText(slip, text, t)}
        </p>
      )}
      {shown.isEdge && <p>{text.edge}</p>}
    </>
  );
}

export function Report(props: Props): JSX.Element {
  const { verdict, t } = props;
  return (
    <div class="report" data-verdict={verdict.isPass ? "pass" : "fail"}>
      {verdict.isPass ? (
        <p>
          <b class="c-best">{t("right")}</b> {t("passed", { count: verdict.count })}
        </p>
      ) : (
        <Failure {...props} />
      )}
      <Printed outcome={verdict.outcome} t={t} />
    </div>
  );
}

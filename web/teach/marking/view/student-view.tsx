import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SavedWork } from "../../../kit/host.ts";
import { Action } from "../../../kit/index.ts";
import { pointsOf } from "../../activity/format.ts";
import { seedOf } from "../../activity/student.ts";
import { expectedOf, optionText, reachedOf } from "../../activity/wording.ts";
import { NumberField, TextField } from "../../building/inputs.tsx";
import { StepFigure, useStaged } from "../../doing/step-figure.tsx";
import { Prose } from "../../prose/prose.tsx";
import { nameOf } from "../intake.ts";
import type { ByHand, Decisions, Mark, Result } from "../marks.ts";
import type { Context } from "./context.ts";

interface Props extends Context {
  result: Result;
  decisions: SavedWork<Decisions>;
  onShow: (id: string) => void;
}

type MarkProps = Props & { mark: Mark };

const UNDECIDED: ByHand = { points: null, comment: "" };

/** The very state that was marked, on the student's own sample, with the solution in view. */
function Replay({ assignment, result, mark, language, t }: MarkProps): JSX.Element {
  const staged = useStaged(assignment, mark.step, seedOf(assignment, result), language);
  return <StepFigure {...{ staged, t }} state={mark.response.state} conceal="nothing" />;
}

function Answer({ assignment, arrange, mark, t }: MarkProps): JSX.Element {
  const { step, response, verdict } = mark;
  const { subject } = arrange(assignment, step);
  const { kind } = step.question;
  const written = (text: string): JSX.Element | string =>
    kind === "choice" ? <Prose text={text} isInline /> : text;
  const given = kind === "choice" ? optionText(step, response.answer) : response.answer;
  const expected = expectedOf(step, subject, mark, t);
  return (
    <dl>
      <dt>{t("theirAnswer")}</dt>
      <dd>
        {verdict === "blank"
          ? t("noAnswer")
          : written(kind === "goal" ? reachedOf(step, subject, mark) : given)}
      </dd>
      {kind !== "text" && <dt>{t("rightAnswer")}</dt>}
      {kind !== "text" && <dd>{expected ? written(expected) : t("noneOnSample")}</dd>}
    </dl>
  );
}

function MarkedAnswer(props: MarkProps): JSX.Element {
  const { mark, decisions, t } = props;
  const { step, number, slot, verdict, points } = mark;
  const [isReplayed, setReplayed] = useState(false);
  const byHand = decisions.value.marks[slot] ?? UNDECIDED;
  const decide = (change: Partial<ByHand>, gesture: object): void =>
    decisions.update((latest) => {
      const next = { ...UNDECIDED, ...latest.marks[slot], ...change };
      return { ...latest, marks: { ...latest.marks, [slot]: next } };
    }, gesture);
  const most = pointsOf(step);
  const automatic = { right: String(most), wrong: "0", blank: "0", open: "" }[verdict];
  const score = points === null ? t("toMark") : `${points} / ${most}`;
  return (
    <div class="marked-answer" role="group" aria-label={t("stepNumber", { n: number })}>
      <h3>{t("stepScore", { n: number, score })}</h3>
      <div class="hint">
        <Prose text={step.prompt} />
      </div>
      <Answer {...props} />
      <div class="fields" key={slot}>
        <NumberField
          label={t("pointsByHand")}
          value={byHand.points}
          placeholder={automatic}
          {...{ most, t }}
          onChange={(points, gesture) => decide({ points }, gesture)}
        />
        <TextField
          label={t("comment")}
          value={byHand.comment}
          rows={1}
          onChange={(comment, gesture) => decide({ comment }, gesture)}
        />
      </div>
      <Action
        label={t("replayFigure")}
        pressed={isReplayed}
        onPress={() => setReplayed(!isReplayed)}
      />
      {isReplayed && <Replay {...props} />}
    </div>
  );
}

function Versions({ result, decisions, language, t }: Props): JSX.Element {
  const choose = (name: string): void =>
    decisions.update((latest) => {
      return { ...latest, chosen: [...latest.chosen.filter((other) => other !== name), name] };
    });
  return (
    <fieldset class="versions">
      <legend>{t("whichCounts")}</legend>
      {result.handIns.map((one, i) => (
        <Action
          key={i}
          label={[
            one.student.name,
            one.time && new Date(one.time).toLocaleString(language),
            one.source,
          ].join(" · ")}
          pressed={one === result.handIn && result.total !== null}
          onPress={() => choose(nameOf(one))}
        />
      ))}
    </fieldset>
  );
}

export function StudentView(props: Props): JSX.Element {
  const { result, results, t, onShow } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [result.id]);
  const position = results.indexOf(result);
  const onwards = [...results.slice(position + 1), ...results.slice(0, position)];
  const neighbours = {
    previousStudent: results[position - 1],
    nextStudent: results[position + 1],
    nextToMark: onwards.find(({ waiting, total }) => waiting > 0 || total === null),
  };
  return (
    <section class="student" aria-label={t("oneStudent")}>
      <h2 ref={heading} tabIndex={-1}>{`${result.name} (${result.id})`}</h2>
      {result.flags.map((flag) => (
        <p key={flag} class="notice">
          {t(`flag.${flag}`)} {t(`about.${flag}`)}
        </p>
      ))}
      {result.handIns.length > 1 && <Versions {...props} />}
      {result.marks.map((mark) => (
        <MarkedAnswer key={mark.step.id} {...props} mark={mark} />
      ))}
      <div class="actions">
        {Object.entries(neighbours).map(([name, other]) => (
          <Action
            key={name}
            label={t(name)}
            disabled={!other}
            onPress={() => other && onShow(other.id)}
          />
        ))}
      </div>
    </section>
  );
}

import type { JSX } from "preact";
import { useExperiment } from "../context.ts";
import { Html } from "../text.tsx";
import { parseAnswer } from "../typed-number.ts";
import { AnswerKeeping, type Answers, useAnswers } from "./answers.tsx";

const VERDICTS = ["right", "notYet", "notANumber"];

function TaskForm({ number, answers }: { number: number; answers: Answers }): JSX.Element {
  const experiment = useExperiment();
  const { lesson, engine, text, t } = experiment;
  const task = (lesson.tasks ?? [])[number - 1];
  const [typedKey, verdictKey] = [`typed ${number}`, `verdict ${number}`];
  const typed = answers.value[typedKey] ?? "";
  const verdict = VERDICTS.find((name) => name === answers.value[verdictKey]);
  const keep = (change: Answers["value"]): void =>
    answers.update((earlier) => ({ ...earlier, ...change }));

  function grade(): string {
    if ("solved" in task)
      return task.solved(experiment.state, experiment.result) ? "right" : "notYet";
    const answer = parseAnswer(typed);
    if (!Number.isFinite(answer)) return "notANumber";
    return Math.abs(answer - task.expected(engine)) <= task.tolerance ? "right" : "notYet";
  }

  // Not a form: a sandboxed page may not submit one.
  const check = (): void => {
    experiment.settle();
    keep({ [verdictKey]: grade() });
  };
  return (
    <div class="task">
      <Html class="text" html={text.blocks[`task ${number}`]} />
      <div class="actions">
        {"expected" in task && (
          <input
            type="text"
            aria-label={t("yourAnswer")}
            placeholder={t("yourAnswer")}
            value={typed}
            onInput={(event) => keep({ [typedKey]: event.currentTarget.value, [verdictKey]: "" })}
            onKeyDown={(event) => event.key === "Enter" && check()}
          />
        )}
        <button type="button" class="primary" onClick={check}>
          {t("solved" in task ? "checkFigure" : "checkAnswer")}
        </button>
        <b role="status" class={verdict === "right" ? "c-best" : "c-model"}>
          {verdict && t(verdict)}
        </b>
      </div>
    </div>
  );
}

export function Tasks(): JSX.Element {
  const { lesson } = useExperiment();
  const answers = useAnswers("tasks");
  return (
    <>
      {lesson.tasks?.map((_, i) => (
        <TaskForm key={i} number={i + 1} answers={answers} />
      ))}
      <AnswerKeeping answers={answers} />
    </>
  );
}

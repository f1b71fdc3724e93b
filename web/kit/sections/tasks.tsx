import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useExperiment } from "../context.ts";
import { Html } from "../text.tsx";
import { parseAnswer } from "../typed-number.ts";

function TaskForm({ number }: { number: number }): JSX.Element {
  const experiment = useExperiment();
  const { lesson, engine, text, t } = experiment;
  const task = (lesson.tasks ?? [])[number - 1];
  const [verdict, setVerdict] = useState("");

  function grade(typed: string): string {
    if ("solved" in task)
      return task.solved(experiment.state, experiment.result) ? "right" : "notYet";
    const answer = parseAnswer(typed);
    if (!Number.isFinite(answer)) return "notANumber";
    return Math.abs(answer - task.expected(engine)) <= task.tolerance ? "right" : "notYet";
  }

  // Not a form: a sandboxed page may not submit one.
  const [typed, setTyped] = useState("");
  const check = (): void => setVerdict(grade(typed));
  return (
    <div class="task">
      <Html class="text" html={text.blocks[`task ${number}`]} />
      <div class="actions">
        {"expected" in task && (
          <input
            type="text"
            aria-label={t("yourAnswer")}
            placeholder={t("yourAnswer")}
            onInput={(event) => setTyped(event.currentTarget.value)}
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
  return (
    <>
      {lesson.tasks?.map((_, i) => (
        <TaskForm key={i} number={i + 1} />
      ))}
    </>
  );
}

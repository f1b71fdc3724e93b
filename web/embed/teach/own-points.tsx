import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseAnswer, useExperiment, validState } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";

const MOST_ROWS = 200;

/** Replaces the sample of a lesson whose points can be edited. */
export function OwnPoints({ t }: { t: Translate }): JSX.Element | null {
  const experiment = useExperiment();
  const { lesson, result } = experiment;
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useState("");
  const field = Object.keys(lesson.state).find((name) => lesson.state[name].spec.kind === "edits");
  if (!field) return null;
  const names = Object.keys(lesson.table(result).columns);

  function problemOfUsing(name: string): string {
    const lines = pasted.split("\n").map((line, i) => ({ number: i + 1, line: line.trim() }));
    const rows = lines
      .filter(({ line }) => line)
      .map(({ number, line }) => ({
        number,
        cells: line.split(/\s*[,;，\s]\s*/).map(parseAnswer),
      }));
    if (rows[0]?.cells.every(Number.isNaN)) rows.shift();
    const bad = rows.find(
      ({ cells }) => !cells.every(Number.isFinite) || cells.length !== rows[0].cells.length,
    );
    if (bad) return t("badPoint", { line: bad.number });
    if (rows.length > MOST_ROWS) return t("tooManyPoints", { most: MOST_ROWS });
    const change = validState(lesson, {
      [name]: { sample: null, ...rows.map(({ cells }) => cells) },
    });
    if (!change) return t("pointsOutOfRange");
    return experiment.set(change) ? "" : experiment.notice;
  }

  return (
    <details>
      <summary>{t("ownPoints")}</summary>
      <label class="field">
        {t("aboutPoints", { names: names.join(", ") })}
        <textarea
          rows={5}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <Action label={t("usePoints")} onPress={() => setProblem(problemOfUsing(field))} />
      <p class="notice" role="alert">
        {problem}
      </p>
    </details>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseAnswer, useExperiment, validState } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";

const MOST_ROWS = 200;

/** A first line with no number in it is a header. */
function parsePoints(pasted: string): { rows: number[][]; badLine?: number } {
  const lines = pasted.split("\n").flatMap((line, i) => {
    const cells = line
      .trim()
      .split(/\s*[,;，\s]\s*/)
      .map(parseAnswer);
    return line.trim() ? { number: i + 1, cells } : [];
  });
  if (lines[0]?.cells.every(Number.isNaN)) lines.shift();
  const isSound = (cells: number[]): boolean =>
    cells.every(Number.isFinite) && cells.length === lines[0].cells.length;
  return {
    rows: lines.map(({ cells }) => cells),
    badLine: lines.find(({ cells }) => !isSound(cells))?.number,
  };
}

/** Replaces the sample of a lesson whose points can be edited. */
export function OwnPoints({ t }: { t: Translate }): JSX.Element | null {
  const experiment = useExperiment();
  const { lesson, result } = experiment;
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useState("");
  const field = Object.keys(lesson.state).find((name) => lesson.state[name].spec.kind === "edits");
  if (!field) return null;
  const { columns, features, target } = lesson.table(result);
  const names = features && target ? [...features, target] : Object.keys(columns);

  function use(name: string): void {
    const { rows, badLine } = parsePoints(pasted);
    const change = validState(lesson, { [name]: { sample: null, ...rows } });
    if (badLine) setProblem(t("badPoint", { line: badLine }));
    else if (rows.length > MOST_ROWS) setProblem(t("tooManyPoints", { most: MOST_ROWS }));
    else if (!change) setProblem(t("pointsOutOfRange"));
    else setProblem(experiment.set(change) ? "" : experiment.notice);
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
      <Action label={t("usePoints")} onPress={() => use(field)} />
      <p class="notice" role="alert">
        {problem}
      </p>
    </details>
  );
}

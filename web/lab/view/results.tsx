import type { JSX } from "preact";
import { Action, Readouts } from "../../kit/index.ts";
import { format, percent } from "../../marks/index.ts";
import { findingsOf } from "../diagnosis.ts";
import type { Candidate, Plan } from "../work.ts";
import type { Analysis } from "../worker/analysis.ts";
import type { Outcome } from "../worker/session.ts";
import { useStrings } from "./context.ts";
import { Grid } from "./grid.tsx";
import { candidateName } from "./plan-editor.tsx";
import { Plots } from "./plots.tsx";
import { ProblemText } from "./problem.tsx";

export function Comparison({ plan, outcomes }: { plan: Plan; outcomes: Outcome[] }): JSX.Element {
  const t = useStrings();
  const rows = outcomes.map((outcome, i) => {
    const name = candidateName(plan.candidates[i], i, t);
    if ("problem" in outcome) return [name, t("status.refused"), null, null, null, null];
    const { status, rows, classes, trainingScore, heldOutScore } = outcome.analysis;
    const shown = (score: number | null) => (score !== null && classes ? percent(score) : score);
    return [
      name,
      t(`status.${status}`),
      String(rows),
      t(classes ? "accuracy" : "rmse"),
      shown(trainingScore),
      shown(heldOutScore),
    ];
  });
  const head = ["model", "status", "rowsUsed", "measure", "onTraining", "onHeldOut"].map((key) =>
    t(key),
  );
  return <Grid name={t("comparison")} head={head} rows={rows} digits={4} />;
}

interface Props {
  analysis: Analysis;
  candidate: Candidate;
  target: string;
  onRemedy: (candidate: Candidate) => void;
}

function Findings({ analysis, candidate, onRemedy }: Props): JSX.Element {
  const t = useStrings();
  const { dropped, validationProblem } = analysis;
  return (
    <>
      {dropped > 0 && <p class="notice">{t("dropped", { count: String(dropped) })}</p>}
      {validationProblem && (
        <p class="notice">
          {t("notValidated")} <ProblemText problem={validationProblem} />
        </p>
      )}
      {findingsOf(analysis, candidate).map(({ code, columns, lesson, remedy }, i) => (
        <div key={i} class="notice" data-finding={code}>
          {t(`finding.${code}`, {
            columns: columns.join(", "),
            condition: analysis.conditionNumber,
          })}
          <div class="actions">
            {remedy && (
              <Action label={t(`remedy.${code}`)} onPress={() => onRemedy(remedy)} primary />
            )}
            <a href={`${lesson}.html`} target="_blank" rel="noopener">
              {t(`title.${lesson}`)}
            </a>
          </div>
        </div>
      ))}
    </>
  );
}

function CoefficientTable({
  analysis: { coefficients, classes },
  candidate,
}: Props): JSX.Element | null {
  const t = useStrings();
  if (!coefficients) return null;
  const { terms, estimates, standardized = [], standardErrors, lower, upper } = coefficients;
  const labels = (classes ?? []).map(String);
  const pairs = labels.flatMap((first, k) =>
    labels.slice(k + 1).map((second) => `${first} / ${second}`),
  );
  const ofSeveral = candidate.model.kind === "one-vs-one" ? pairs : labels;
  const names = estimates.length > 1 ? ofSeveral : [t("estimate")];
  const inference = Object.entries({ standardErrors, lower, upper }).filter(([, values]) =>
    values?.some((value) => value !== null),
  );
  const columns = [...estimates, ...inference.map(([, values]) => values ?? []), ...standardized];
  const head = [
    t("term"),
    ...names,
    ...inference.map(([name]) => t(name)),
    ...standardized.map((_, k) => t("standardized", { name: names[k] })),
  ];
  return (
    <>
      <h3>{t("coefficients")}</h3>
      {estimates.length === 1 && labels.length === 2 && (
        <p class="aside">{t("positiveClass", { label: labels[1] })}</p>
      )}
      <Grid
        name={t("coefficients")}
        head={head}
        rows={terms.map((term, j) => [term, ...columns.map((values) => values[j])])}
      />
    </>
  );
}

export function Details(props: Props): JSX.Element {
  const t = useStrings();
  const { classes, statistics, pictures } = props.analysis;
  const labels = (classes ?? []).map(String);
  return (
    <>
      <Findings {...props} />
      <Plots {...props} />
      {pictures.confusion && (
        <>
          <h3>{t("confusion")}</h3>
          <Grid
            name={t("confusion")}
            head={[t("actualByPredicted"), ...labels]}
            rows={pictures.confusion.map((counts, k) => [labels[k], ...counts.map(String)])}
          />
        </>
      )}
      <CoefficientTable {...props} />
      <Readouts
        items={statistics.map(([name, value]) => ({
          label: t(`statistic.${name}`),
          value: format(value, 6),
        }))}
      />
    </>
  );
}

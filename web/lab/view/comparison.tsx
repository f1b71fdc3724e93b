import type { JSX } from "preact";
import type { Translate } from "../../kit/index.ts";
import { format } from "../../marks/index.ts";
import { modelName } from "../names.ts";
import type { Comparison, Estimate, NestedTest, Standing } from "../results.ts";
import type { Candidate, Setup } from "../work.ts";
import { useStrings } from "./context.ts";
import { Figure, Grid, PValue } from "./grid.tsx";
import { ProblemText } from "./problem.tsx";

export function WithError({ of: { value, standardError } }: { of: Estimate }): JSX.Element {
  return (
    <>
      <Figure of={value} />
      {standardError !== null && <small> ± {format(standardError, 2)}</small>}
    </>
  );
}

export function testName({ distribution, df, dfResidual }: NestedTest): string {
  return distribution === "F" ? `F(${df}, ${dfResidual})` : `χ²(${df})`;
}

/** What stands in the way of trusting a model's held-out score, if anything. */
export function ScoreNotice({ standing }: { standing: Standing }): JSX.Element | null {
  const t = useStrings();
  const { problem, heldOutStatus = "converged", status } = standing;
  if (problem) {
    return (
      <p class="notice">
        {t("notValidated")} <ProblemText problem={problem} />
      </p>
    );
  }
  if (heldOutStatus === "converged" || heldOutStatus === status) return null;
  return (
    <p class="notice" data-finding="held-out">
      {t(`heldOut.${heldOutStatus}`)}
    </p>
  );
}

function statusText({ status, heldOutStatus = status }: Standing, t: Translate): string {
  const own = t(`status.${status}`);
  if (heldOutStatus === status) return own;
  return t("heldOutStatus", { own, heldOut: t(`status.${heldOutStatus}`) });
}

interface Props {
  comparison: Comparison;
  candidates: Candidate[];
  setup: Setup;
  selected: number;
}

export function ComparisonTables({ comparison, candidates, setup, selected }: Props): JSX.Element {
  const t = useStrings();
  const { standings, tests, rows, tested } = comparison;
  const fitted = standings.filter((standing) => "measure" in standing);
  const isMixed = new Set(fitted.map(({ response }) => response)).size > 1;
  const measureOf = ({ measure, response }: Standing): string =>
    t(`measure.${measure}`) + (isMixed ? ` · ${response}` : "");
  const all: [string, (standing: Standing) => JSX.Element | string | number | null | undefined][] =
    [
      [t("measure"), measureOf],
      [t("onTraining"), ({ own }) => own],
      [t("onHeldOut"), ({ heldOut }) => heldOut && <WithError of={heldOut} />],
      [t("gap"), ({ gap }) => gap && <WithError of={gap} />],
      [t("heldOutDeviance"), ({ deviance }) => deviance],
      [t("heldOutAuc"), ({ verdicts }) => verdicts?.ranking?.auc],
      ["AIC", ({ aic }) => aic && <Figure of={aic} digits={5} />],
    ];
  const columns = all.filter(([, of]) =>
    fitted.some((standing) => (of(standing) ?? null) !== null),
  );
  const heading = (candidate: Candidate, i: number): JSX.Element => (
    <>
      {`${i + 1}. ${modelName(candidate, t)}`}
      <code>{candidate.formula}</code>
    </>
  );
  const counts = { rows: String(rows), tested: String(tested) };
  return (
    <>
      <p class="aside">
        {t(`scored.${setup.validation}`, counts)} {tested > 0 && t("aboutErrors")}{" "}
        {tested > 0 && candidates.some(({ tuning }) => tuning) && t("aboutNesting")}
      </p>
      <div class="standings">
        <Grid
          name={t("comparison")}
          head={[t("model"), t("status"), ...columns.map(([title]) => title)]}
          rows={standings.map((standing, i) => [
            heading(candidates[i], i),
            ...("refusal" in standing
              ? [t("status.refused"), ...columns.map(() => null)]
              : [statusText(standing, t), ...columns.map(([, of]) => of(standing))]),
          ])}
          marks={standings.map((_, i) => (i === selected && fitted[1] ? "pointed" : undefined))}
        />
      </div>
      {tests.length > 0 && (
        <>
          <Grid
            name={t("nestedTests")}
            head={[t("nestedTests"), t("test"), t("statistic"), "p"]}
            rows={tests.map((test) => [
              t("nestedPair", { smaller: test.smaller + 1, larger: test.larger + 1 }),
              ...[testName(test), test.statistic],
              test.pValue === null ? null : <PValue key="p" of={test.pValue} digits={4} />,
            ])}
          />
          <p class="aside">{t("aboutNestedTests")}</p>
        </>
      )}
    </>
  );
}

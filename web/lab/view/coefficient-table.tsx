import { groups } from "d3-array";
import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { Action, type Translate } from "../../kit/index.ts";
import type { Analysis, Coefficients } from "../results.ts";
import { RATIOS, ratioOf, scaleOf, sentencesOf } from "../sentences.ts";
import { useIsReport, useOverview, useStrings } from "./context.ts";
import { Figure, PValue } from "./grid.tsx";

type Values = (number | null)[];
type Column = [title: string, values: Values, digits?: number];

function listNames({ classes, model }: Analysis, count: number, t: Translate): string[] {
  const labels = (classes ?? []).map(String);
  if (count === 1) return [t("estimate")];
  if (model.kind !== "one-vs-one") return labels;
  return labels.flatMap((first, k) => labels.slice(k + 1).map((second) => `${first} / ${second}`));
}

function columnsOf(analysis: Analysis, vif: Values | undefined, t: Translate): Column[] {
  const { estimates, standardized = [], inference } = analysis.coefficients as Coefficients;
  const { model, status } = analysis;
  const names = listNames(analysis, estimates.length, t);
  const columns = estimates.map((values, k): Column => [names[k], values]);
  const level = `${Number((100 * Number(model.level ?? 0.95)).toPrecision(6))}%`;
  const isNormal =
    ["binomial", "poisson"].includes(String(model.family)) && model.dispersion !== "estimated";
  if (inference) {
    columns.push(
      [t(model.errors === "hc3" ? "robustErrors" : "standardErrors"), inference.standardErrors],
      [isNormal ? "z" : "t", inference.statistics, 3],
      ["p", inference.pValues, 2],
      [t("lower", { level }), inference.lower],
      [t("upper"), inference.upper],
    );
  }
  const scale = scaleOf(analysis);
  const exp = (values: Values): Values =>
    values.map((x) => (x === null ? null : ratioOf(analysis, x)));
  if (RATIOS.includes(scale) && estimates.length === 1 && status !== "no-finite-optimum") {
    const isRate = scale === "rate" && model.family === "poisson";
    columns.push([t(`ratio.${scale === "odds" || isRate ? scale : "mean"}`), exp(estimates[0])]);
    if (inference) {
      columns.push(
        [t("lower", { level }), exp(inference.lower)],
        [t("upper"), exp(inference.upper)],
      );
    }
  }
  for (const [k, values] of standardized.entries()) {
    columns.push([t("standardized", { name: names[k] }), values]);
  }
  if (vif) columns.push(["VIF", vif, 3]);
  return columns.filter(([, values]) => values.some((value) => value !== null));
}

const FIRST_SHOWN = 60;
const FIRST_OF_A_TERM = 10;

/** The rows to show, each with the number left out after it. No category crowds out the others. */
function rowsShown({ parts }: Coefficients, isAll: boolean): [row: number, skipped: number][] {
  const rows = [...parts.keys()];
  if (isAll || rows.length <= FIRST_SHOWN) return rows.map((j) => [j, 0]);
  const byTerm = groups(rows, (j) => JSON.stringify(parts[j].map(({ variable }) => variable)));
  const firsts = byTerm.flatMap(([, own]) =>
    own
      .slice(0, FIRST_OF_A_TERM)
      .map((j, k): [number, number] => [j, k + 1 === FIRST_OF_A_TERM ? own.length - k - 1 : 0]),
  );
  return firsts.slice(0, FIRST_SHOWN);
}

/** Under each row of numbers, what its estimate says. */
export function CoefficientTable(props: { analysis: Analysis; vif?: Values }): JSX.Element | null {
  const t = useStrings();
  const overview = useOverview();
  const { analysis } = props;
  const [isAll, setAll] = useState(useIsReport());
  if (!analysis.coefficients) return null;
  const { terms, estimates, inference } = analysis.coefficients;
  const { classes, baselines } = analysis;
  const columns = columnsOf(analysis, props.vif, t);
  const sentences = sentencesOf(analysis, overview.columns, t);
  const shown = rowsShown(analysis.coefficients, isAll);
  const named = baselines.map(([variable, level]) => `${variable} = ${level}`).join(t("comma"));
  const isPositive = estimates.length === 1 && classes?.length === 2;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section class="table coefficients" tabIndex={0} aria-label={t("coefficients")}>
        <table>
          <thead>
            <tr>
              <th>{t("term")}</th>
              {columns.map(([title], k) => (
                <th key={k}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(([j, skipped]) => (
              <Fragment key={j}>
                <tr>
                  <th scope="row">{terms[j]}</th>
                  {columns.map(([, values, digits], k) => {
                    const Shown = values === inference?.pValues ? PValue : Figure;
                    const value = values[j];
                    return (
                      <td key={k}>{value === null ? "—" : <Shown of={value} digits={digits} />}</td>
                    );
                  })}
                </tr>
                {sentences[j] && (
                  <tr class="says">
                    <td colSpan={columns.length + 1}>
                      <p>{sentences[j]}</p>
                    </td>
                  </tr>
                )}
                {skipped > 0 && (
                  <tr class="says">
                    <td colSpan={columns.length + 1}>
                      <p>… {t("moreValues", { count: skipped })}</p>
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
        </table>
      </section>
      {shown.length < terms.length && (
        <Action label={t("showAll", { count: terms.length })} onPress={() => setAll(true)} />
      )}
      <p class="aside">
        {named && t("baselines", { baselines: named })}{" "}
        {isPositive && t("positiveClass", { label: String(classes[1]) })}{" "}
        {sentences.length > 1 && t("noCause")}
      </p>
    </>
  );
}

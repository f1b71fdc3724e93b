import type { JSX } from "preact";
import type { Translate } from "../../kit/index.ts";
import { Chart, Curve, format, type Point, type Range, Rule, Segments } from "../../marks/index.ts";
import type { Analysis, Search, Trial } from "../results.ts";
import { paddedRange } from "../worker/cloud.ts";
import { useStrings } from "./context.ts";
import { GROUP_COLORS } from "./effect-plots.tsx";
import { Grid } from "./grid.tsx";
import { LessonLink } from "./lesson-link.tsx";

const SYMBOLS: Record<string, string> = { l1: "λ₁", lambda: "λ", C: "C", gamma: "γ", tau: "τ" };

function symbolOf(option: string, t: Translate): string {
  return SYMBOLS[option] ?? t(`option.${option}`);
}

export function trialText({ options }: Trial, t: Translate): string {
  const each = Object.entries(options).map(([name, x]) => `${symbolOf(name, t)} = ${format(x, 4)}`);
  return each.join(t("comma"));
}

function axisOf({ trials, along }: Search, t: Translate) {
  const xs = trials.map(({ options }) => options[along]);
  const logX = along !== "degree";
  const x: Range = logX ? [Math.min(...xs) / 1.3, Math.max(...xs) * 1.3] : paddedRange(xs);
  return { x, logX, xLabel: symbolOf(along, t), height: 240 };
}

function Choices({ search, isNamed }: { search: Search; isNamed?: boolean }): JSX.Element {
  const t = useStrings();
  const rules = (["best", "withinOneError"] as const).map((rule, k) => (
    <Rule
      key={rule}
      x={search.trials[search[rule]].options[search.along]}
      color={search[rule] === search.chosen ? "model" : "muted"}
      label={isNamed ? t(`mark.${rule}`) : undefined}
      labelAt={0.95 - 0.1 * k}
      width={1.5}
      dashed={search[rule] !== search.chosen}
    />
  ));
  return <>{rules}</>;
}

function ScoreCurve({ search }: { search: Search }): JSX.Element {
  const t = useStrings();
  const { along, across, measure, best } = search;
  const trials = search.trials.filter(({ loss }) => loss !== null);
  const at = ({ options, loss, standardError }: Trial, errors = 0): Point => [
    options[along],
    Number(loss) + errors * Number(standardError),
  ];
  const groupOf = (trial: Trial): number | undefined => trial.options[across ?? ""];
  const groups = [...new Set(trials.map(groupOf))];
  const barred = trials.filter((trial) => groupOf(trial) === groupOf(search.trials[best]));
  const [lows, highs] = [-1, 1].map((errors) => barred.map((trial) => at(trial, errors)));
  // A wild fit at one end must not flatten the rest.
  const ceiling = 20 * at(search.trials[best], 1)[1] || Infinity;
  const losses = [...trials.map((trial) => at(trial)), ...lows, ...highs].map(([, loss]) => loss);
  return (
    <Chart
      {...axisOf(search, t)}
      title={t("searchPlot")}
      y={paddedRange(losses.map((loss) => Math.min(loss, ceiling)))}
      yLabel={t(`measure.${measure}`)}
    >
      <Segments from={lows} to={highs} color="muted" width={1} />
      {groups.map((group, k) => (
        <Curve
          key={k}
          points={trials.filter((trial) => groupOf(trial) === group).map((trial) => at(trial))}
          color={across ? GROUP_COLORS[k % GROUP_COLORS.length] : "loss"}
          label={across && `${symbolOf(across, t)} = ${format(group, 2)}`}
          labelAt={0.1 + (0.8 * k) / groups.length}
          dots={trials.length / groups.length < 30}
        />
      ))}
      <Choices search={search} isNamed />
    </Chart>
  );
}

const MOST_PATHS = 60;
const NAMED = 5;

/** The largest coefficients are coloured and named. */
function Path({ search }: { search: Search }): JSX.Element | null {
  const t = useStrings();
  if (!search.path) return null;
  const { terms, coefficients } = search.path;
  const xs = search.trials.map(({ options }) => options[search.along]);
  const size = (j: number): number =>
    Math.abs(coefficients[search.chosen][j]) + 1e-9 * Math.abs(coefficients.at(-1)?.[j] ?? 0);
  const order = [...terms.keys()].sort((a, b) => size(b) - size(a)).slice(0, MOST_PATHS);
  return (
    <Chart
      {...axisOf(search, t)}
      title={t("pathPlot")}
      y={paddedRange(coefficients.flat())}
      yLabel={t("coefficient")}
    >
      <Choices search={search} />
      {order.map((j, k) => (
        <Curve
          key={j}
          points={xs.map((x, i) => [x, coefficients[i][j]])}
          color={k < NAMED ? GROUP_COLORS[k] : "muted"}
          label={k < NAMED ? terms[j] : undefined}
          labelAt={0.9 - 0.13 * k}
          width={k < NAMED ? 1.8 : 1}
        />
      ))}
    </Chart>
  );
}

/** glmnet penalizes the mean of half the deviance. */
function glmnetLambda({ model, rows }: Analysis): number | undefined {
  if (!model.l1 || model.l2 || model.lambda || model.weights) return undefined;
  return Number(model.l1) / (model.kind === "lasso" ? 2 * rows : rows);
}

export function SearchPlots({
  search,
  analysis,
}: {
  search: Search;
  analysis: Analysis;
}): JSX.Element {
  const t = useStrings();
  const { trials, path, along, across, chosen, measure } = search;
  const options = across ? [along, across] : [along];
  const rules = ["best", "withinOneError"] as const;
  const lambda = glmnetLambda(analysis);
  const unfinished = trials.filter(({ status }) => status !== "converged").length;
  return (
    <>
      <p class="aside">
        {t("aboutSearch", { choice: trialText(trials[chosen], t) })}{" "}
        {lambda && t("glmnetLambda", { lambda })}
      </p>
      {unfinished > 0 && <p class="notice">{t("unfinishedTrials", { count: unfinished })}</p>}
      <div class="plots">
        <ScoreCurve search={search} />
        <Path search={search} />
      </div>
      <Grid
        name={t("choices")}
        head={[
          t("choices"),
          ...options.map((name) => symbolOf(name, t)),
          t(`measure.${measure}`),
          t("standardErrors"),
          ...(path ? [t("nonzero")] : []),
        ]}
        rows={rules.map((rule) => {
          const { options: values, loss, standardError } = trials[search[rule]];
          const kept = path ? [path.coefficients[search[rule]].filter(Boolean).length] : [];
          const tried = options.map((name) => values[name]);
          return [
            t(`rule.${rule === "best" ? rule : "one-se"}`),
            ...tried,
            loss,
            standardError,
            ...kept,
          ];
        })}
        marks={rules.map((rule) => (search[rule] === chosen ? "pointed" : undefined))}
      />
      <p class="aside">
        <LessonLink to={path ? "regularization-path" : "cross-validation"} />
      </p>
    </>
  );
}

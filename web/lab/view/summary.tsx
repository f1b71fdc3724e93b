import type { JSX } from "preact";
import { Action } from "../../kit/index.ts";
import { percent } from "../../marks/index.ts";
import { type Finding, findingsOf } from "../diagnosis.ts";
import { modelName } from "../names.ts";
import type { Analysis, Inspection, Standing } from "../results.ts";
import { printed } from "../terms.ts";
import { type Candidate, type Setup, withRowLeftOut } from "../work.ts";
import { CoefficientTable } from "./coefficient-table.tsx";
import { ScoreNotice, testName, WithError } from "./comparison.tsx";
import { useIsReport, useLab, useOverview, useStrings } from "./context.ts";
import { Convergence, FitPicture } from "./fit-picture.tsx";
import { Figure, Figures, PValue } from "./grid.tsx";
import { LessonLink } from "./lesson-link.tsx";
import { listed } from "./reading-notes.tsx";
import { filterText } from "./row-settings.tsx";
import { trialText } from "./search-plots.tsx";

export interface SummaryProps {
  candidate: Candidate;
  setup: Setup;
  analysis: Analysis;
  inspection?: Inspection;
  standing?: Standing;
  onChange: (candidate: Candidate, gesture?: string) => void;
}

function FindingNotice(props: { finding: Finding; onChange: SummaryProps["onChange"] }) {
  const t = useStrings();
  const { setPlan } = useLab();
  const { code, lesson, remedy, aside = [], values: given = {} } = props.finding;
  const values = Object.fromEntries(
    Object.entries(given).map(([name, x]) => [name, Array.isArray(x) ? listed(x, t) : x]),
  );
  function cure(): void {
    const { candidate, leftOut } = remedy ?? {};
    if (candidate) props.onChange(candidate);
    if (leftOut !== undefined) setPlan((plan) => withRowLeftOut(plan, leftOut, true));
  }
  return (
    <div class="notice" data-finding={code}>
      {[code, ...aside].map((key) => t(`finding.${key}`, values)).join(" ")}
      <div class="actions">
        {remedy && !useIsReport() && (
          <Action label={t(`remedy.${remedy.name}`, values)} onPress={cure} />
        )}
        <LessonLink to={lesson} />
      </div>
    </div>
  );
}

/** Which rows were fitted, and why not the others. */
function RowCount({ analysis, setup }: SummaryProps): JSX.Element {
  const t = useStrings();
  const overview = useOverview();
  const { rows, dropped, status } = analysis;
  const filters = setup.filters.map((filter) => filterText(filter, overview));
  const leftOut = setup.leftOut.map((row) => row + 1);
  const parts = [
    t("fittedRows", { rows: String(rows), all: String(overview.rows) }),
    filters.length > 0 && t("filtered", { filters: filters.join(t("comma")) }),
    leftOut.length > 0 &&
      t("leftOutRows", { rows: useIsReport() ? leftOut.join(t("comma")) : listed(leftOut, t) }),
    dropped > 0 && t("dropped", { count: String(dropped) }),
  ];
  return (
    <p class="aside">
      <b data-status={status}>{t(`status.${status}`)}</b> · {parts.filter(Boolean).join(" ")}
    </p>
  );
}

function Statistics({ analysis, standing }: SummaryProps): JSX.Element {
  const t = useStrings();
  const { statistics, overall, search } = analysis;
  const { heldOut, measure } = standing ?? {};
  const digitsOf = (name: string): number => (/^[ab]ic|eviance|Likelihood/.test(name) ? 5 : 4);
  const items: [string, JSX.Element | string][] = statistics.map(([name, value]) => [
    t(`statistic.${name}`),
    name === "accuracy" ? percent(value) : <Figure of={value} digits={digitsOf(name)} />,
  ]);
  if (overall?.statistic && overall.pValue !== null) {
    items.push([testName(overall), <Figure key="F" of={overall.statistic} />]);
    items.push(["p", <PValue key="p" of={overall.pValue} />]);
  }
  if (search) items.push([t("tunedTo"), trialText(search.trials[search.chosen], t)]);
  if (heldOut) items.push([t(`unseen.${measure}`), <WithError key="score" of={heldOut} />]);
  return <Figures items={items} />;
}

export function Summary(props: SummaryProps): JSX.Element {
  const t = useStrings();
  const { candidate, analysis, inspection, standing, onChange } = props;
  const { progress, search, outline } = analysis;
  const isRewritten = search && candidate.tuning?.search === "degree";
  return (
    <>
      <h2>
        {modelName(candidate, t)} <code>{isRewritten ? printed(outline) : candidate.formula}</code>
      </h2>
      <RowCount {...props} />
      <div class="plots lead">
        <FitPicture analysis={analysis} />
        {progress && (
          <Convergence points={progress} isMistakes={candidate.model.kind === "perceptron"} />
        )}
      </div>
      <Statistics {...props} />
      {findingsOf(analysis, candidate, inspection).map((finding, i) => (
        <FindingNotice key={i} {...{ finding, onChange }} />
      ))}
      {standing && <ScoreNotice standing={standing} />}
      <CoefficientTable analysis={analysis} vif={inspection?.vif} />
    </>
  );
}

// The result, section by section. The page and the report show the same ones.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Select } from "../../kit/host.ts";
import type { Analysis, Comparison, Inspection } from "../results.ts";
import type { Candidate, Setup } from "../work.ts";
import { ClassifierPlots } from "./classifier-plots.tsx";
import { ComparisonTables } from "./comparison.tsx";
import { useIsReport, useStrings } from "./context.ts";
import { DiagnosticPlots } from "./diagnostic-plots.tsx";
import { EffectPlots } from "./effect-plots.tsx";
import { LessonLink } from "./lesson-link.tsx";
import { SearchPlots } from "./search-plots.tsx";
import { Summary, type SummaryProps } from "./summary.tsx";

/** All that is known of the selected model. The later parts arrive later. */
export interface Result {
  setup: Setup;
  candidate: Candidate;
  analysis: Analysis;
  inspection?: Inspection;
  comparison?: Comparison;
  /** The models of the comparison, and this one's place among them. */
  candidates: Candidate[];
  selected: number;
}

type Props = SummaryProps & { threshold?: number; onThreshold: (threshold?: number) => void };

function Classification(props: Props): JSX.Element | null {
  const t = useStrings();
  const isReport = useIsReport();
  const { analysis, inspection, standing, threshold, onThreshold } = props;
  const [wanted, setWanted] = useState<"unseen" | "own">("unseen");
  const all = { unseen: standing?.verdicts, own: inspection?.verdicts };
  const known = (["unseen", "own"] as const).filter((rows) => all[rows]);
  const shown = isReport ? known : [known.includes(wanted) ? wanted : known[0]];
  const { classes } = analysis;
  if (!classes || known.length === 0) return null;
  return (
    <>
      {!isReport && (
        <Select
          label={t("judgedOn")}
          value={shown[0]}
          options={known.map((rows) => [rows, t(`judged.${rows}`)])}
          onChange={setWanted}
        />
      )}
      {shown.map((rows, k) => (
        <div key={k}>
          {isReport && <h3>{`${t("judgedOn")} ${t(`judged.${rows}`)}`}</h3>}
          <ClassifierPlots verdicts={all[rows] ?? {}} {...{ classes, threshold, onThreshold }} />
        </div>
      ))}
      {all.own?.ranking && (
        <>
          <p class="aside">{t("aboutThreshold")}</p>
          <p class="aside">
            <LessonLink to="thresholds-and-roc" />
          </p>
        </>
      )}
    </>
  );
}

type Handlers = Pick<Props, "onChange" | "threshold" | "onThreshold">;

/** By the name of the string `section.<name>`, in the order of the page. */
export function sectionsOf(result: Result, handlers: Handlers): Record<string, JSX.Element> {
  const { analysis, inspection, comparison, candidates, selected, setup, candidate } = result;
  const found = comparison?.standings[selected];
  const standing = found && "measure" in found ? found : undefined;
  const props = { candidate, setup, analysis, inspection, standing, ...handlers };
  const { search, model } = analysis;
  const { diagnostics, verdicts, effects = [] } = inspection ?? {};
  const isGlm = model.family !== undefined && model.family !== "gaussian";
  return {
    summary: <Summary {...props} />,
    ...(search && { tuning: <SearchPlots {...{ search, analysis }} /> }),
    ...(verdicts && { classification: <Classification {...props} /> }),
    ...(inspection && effects[0] && { effects: <EffectPlots {...{ analysis, inspection }} /> }),
    ...(diagnostics && { diagnostics: <DiagnosticPlots of={diagnostics} isGlm={isGlm} /> }),
    ...(comparison && {
      comparison: <ComparisonTables {...{ comparison, candidates, setup, selected }} />,
    }),
  };
}

export function Section(props: { name: string; children: JSX.Element }): JSX.Element {
  const t = useStrings();
  const { name, children } = props;
  return (
    <section data-section={name}>
      {name !== "summary" && <h2>{t(`section.${name}`)}</h2>}
      {children}
    </section>
  );
}

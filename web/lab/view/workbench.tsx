import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Action } from "../../kit/index.ts";
import { modelName } from "../names.ts";
import { inputsOf } from "../terms.ts";
import { type Candidate, MOST_MODELS, shownOf, withCandidate, withShown } from "../work.ts";
import { isLarge } from "../worker/overview.ts";
import { useLab, useOverview, useStrings } from "./context.ts";
import { ColumnTable, RowTable } from "./data-view.tsx";
import { Exports } from "./exports.tsx";
import { Remove } from "./fields.tsx";
import { Prediction } from "./prediction.tsx";
import { ProblemNotice } from "./problem.tsx";
import { Linked } from "./scatter.tsx";
import { Section, sectionsOf } from "./sections.tsx";
import { Settings } from "./settings.tsx";
import { useResult } from "./use-result.ts";

function ModelTabs({ shown, position }: { shown: Candidate[]; position: number }): JSX.Element {
  const t = useStrings();
  const { setPlan, select } = useLab();
  function add(): void {
    setPlan((plan) => withShown(plan, [...shownOf(plan), shown[position]].slice(0, MOST_MODELS)));
    select(shown.length);
  }
  const remove = (): void => setPlan((plan) => withShown(plan, shown.toSpliced(position, 1)));
  return (
    <div class="actions models">
      {shown.map((candidate, i) => (
        <Action
          key={i}
          label={`${i + 1}. ${modelName(candidate, t)}`}
          pressed={i === position}
          onPress={() => select(i)}
        />
      ))}
      {shown.length > 1 && <Remove name={t("removeModel", { n: position + 1 })} onPress={remove} />}
      <Action label={t("addModel")} disabled={shown.length >= MOST_MODELS} onPress={add} />
    </div>
  );
}

/** True from the time that `holds` first is, or after a second at the latest. */
function useOnceOrSoon(holds: boolean): boolean {
  const [isDue, setDue] = useState(holds);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), holds ? 0 : 1000);
    return () => clearTimeout(timer);
  }, [holds]);
  return isDue;
}

export function Workbench(): JSX.Element {
  const t = useStrings();
  const { work, selected, select, setPlan } = useLab();
  const holder = useRef<HTMLDivElement>(null);
  const shown = shownOf(work.plan);
  const position = Math.min(selected, shown.length - 1);
  const candidate = shown[position];
  const { result, isCurrent, isFresh, problem } = useResult(shown, position);
  // A result is drawn once, and stays while the next is worked out, so it asks for the latest model.
  const latest = useRef({ candidate, position, setPlan });
  latest.current = { candidate, position, setPlan };
  function onChange(next: Candidate, gesture?: string): void {
    const { candidate, position, setPlan } = latest.current;
    setPlan((plan) => withCandidate(plan, position, next), gesture);
    if (next.target !== candidate.target) select(0);
  }
  const { threshold } = candidate;
  const onThreshold = (threshold?: number): void =>
    onChange({ ...latest.current.candidate, threshold }, "threshold");
  const ofModel = useMemo(
    () =>
      result && {
        ...sectionsOf(result, { onChange, threshold, onThreshold }),
        prediction: <Prediction result={result} />,
      },
    [result, threshold],
  );
  const analysis = result?.analysis;
  const settings = useMemo(
    () => <Settings {...{ candidate, onChange, analysis }} isCurrent={isFresh} />,
    [work, position, analysis, isFresh],
  );
  // The tables of the data are far below, and must not hold up the first result.
  const isDataDue = useOnceOrSoon(
    !isLarge(useOverview()) || Boolean(result?.comparison ?? problem),
  );
  const data = useMemo(
    () => (
      <>
        <ColumnTable />
        <RowTable />
      </>
    ),
    [],
  );
  const others = {
    data: isDataDue ? data : <p>…</p>,
    export: <Exports result={isCurrent ? result : undefined} holder={holder} />,
  };
  const drawn = (sections: Record<string, JSX.Element>): JSX.Element[] =>
    Object.entries(sections).map(([name, content]) => (
      <Section key={name} name={name}>
        {content}
      </Section>
    ));
  const goTo = (name: string): void =>
    holder.current?.querySelector(`[data-section=${name}]`)?.scrollIntoView();
  const columns = result ? [candidate.target, ...inputsOf(result.analysis.outline)] : [];
  return (
    <div class="bench">
      {settings}
      <div class="results" ref={holder} data-results={isCurrent ? "current" : "stale"}>
        <nav aria-label={t("sections")}>
          {Object.keys({ ...ofModel, ...others }).map((name) => (
            <Action key={name} label={t(`section.${name}`)} onPress={() => goTo(name)} />
          ))}
        </nav>
        <ModelTabs shown={shown} position={position} />
        {problem && <ProblemNotice problem={problem} />}
        {ofModel && (
          <div data-result={isFresh ? "fresh" : "stale"}>
            <Linked columns={columns}>{drawn(ofModel)}</Linked>
          </div>
        )}
        {drawn(others)}
      </div>
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Figure, Select, useLiveExperiment } from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";
import { CONCEALMENTS, type Step } from "../activity/format.ts";

interface Props {
  conceal: Step["conceal"];
  t: Translate;
  onChange: (conceal: Step["conceal"]) => void;
}

/** The figure as students will first see it, and the choice of what it hides. */
export function ConcealedFigure({ conceal, t, onChange }: Props): JSX.Element {
  useLiveExperiment();
  const figure = useRef<HTMLDivElement>(null);
  const [showsOptimum, setShowsOptimum] = useState(true);
  useLayoutEffect(() => setShowsOptimum(Boolean(figure.current?.querySelector(".c-best"))));
  const levels = CONCEALMENTS.filter(
    (level) => level !== "optimum" || showsOptimum || level === conceal,
  );
  return (
    <>
      <div ref={figure} data-figure="" data-conceal={conceal}>
        <Figure />
      </div>
      <Select
        label={t("conceal")}
        value={conceal}
        options={levels.map((level) => [level, t(`conceal.${level}`)])}
        onChange={onChange}
      />
    </>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useExperiment } from "../context.ts";
import { Action } from "../figure/parts.tsx";
import type { Values } from "../quantities.ts";
import { fill, Html, LIVE_NUMBER } from "../text.tsx";
import { judge, passes, type Verdict } from "../verdicts.ts";

interface Props {
  /** At build time; a page works them out for itself. */
  known?: Verdict[];
  onShow?: () => void;
}

function measuredValues(claim: string, verdict?: Verdict): Values {
  if (!verdict) return Object.fromEntries([...claim.matchAll(LIVE_NUMBER)].map((m) => [m[1], "…"]));
  return Object.fromEntries(Object.entries(verdict).map(([name, { shown }]) => [name, shown]));
}

const SIGNS = { pass: "✓", fail: "✗", pending: "…" };

export function Checks({ known = [], onShow }: Props): JSX.Element {
  const experiment = useExperiment();
  const { lesson, engine, text, t } = experiment;
  const [verdicts, setVerdicts] = useState(known);
  useEffect(() => experiment.schedule(judge(lesson, engine), setVerdicts), [experiment]);

  return (
    <ol class="checks">
      {lesson.checks.map((check, i) => {
        const claim = text.blocks[`check ${i + 1}`];
        const verdict = verdicts[i];
        const settled = verdict && passes(verdict) ? "pass" : "fail";
        const outcome = verdict ? settled : "pending";
        const show = (): void => {
          experiment.show(check.setup);
          onShow?.();
        };
        return (
          <li key={i} data-check={outcome}>
            <span class="verdict" role="img" aria-label={t(`verdict.${outcome}`)}>
              {SIGNS[outcome]}
            </span>
            <Html class="text" html={fill(claim, measuredValues(claim, verdict))} />
            <Action label={t("showMe")} onPress={show} />
          </li>
        );
      })}
    </ol>
  );
}

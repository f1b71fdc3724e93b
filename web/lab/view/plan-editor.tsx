import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Select } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import { KINDS, optionsOf } from "../model-options.ts";
import { firstPlan, suggestion } from "../suggestion.ts";
import { type Candidate, MOST_MODELS, type Plan, VALIDATIONS } from "../work.ts";
import { CandidateEditor } from "./candidate-editor.tsx";
import { useStrings } from "./context.ts";
import type { Work } from "./use-lab.ts";

const NAMING_OPTIONS = ["family", "link", "kernel", "variant", "binary"];

export function candidateName({ model }: Candidate, position: number, t: Translate): string {
  const { kind } = model;
  const options = optionsOf(model);
  const choices = NAMING_OPTIONS.flatMap((name) => {
    const option = options[name];
    if (typeof option !== "object") return [];
    return t(`choice.${option.find((choice) => choice === model[name]) ?? option[0]}`);
  });
  const title = kind === "glm" ? "GLM" : KINDS.includes(kind) ? t(`kind.${kind}`) : kind;
  return [`${position + 1}. ${title}`, ...choices].join(" · ");
}

interface Props {
  work: Work;
  selected: number;
  onSelect: (position: number) => void;
  onChange: (plan: Plan) => void;
}

export function PlanEditor({
  work: { plan, overview },
  selected,
  onSelect,
  onChange,
}: Props): JSX.Element {
  const t = useStrings();
  const { candidates } = plan;
  const target = overview.columns.find(({ name }) => name === plan.target) ?? overview.columns[0];
  const setCandidates = (next: Candidate[]): void => onChange({ ...plan, candidates: next });
  // Each target keeps its models, so a look at another loses nothing.
  const earlier = useMemo(() => new Map<string, Plan>(), [overview]);
  function retarget(name: string): void {
    earlier.set(plan.target, plan);
    onChange({ ...(earlier.get(name) ?? firstPlan(overview, name)), validation: plan.validation });
  }
  function add(): void {
    setCandidates([...candidates, candidates[selected]]);
    onSelect(candidates.length);
  }
  return (
    <>
      <div class="fields">
        <Select
          label={t("target")}
          value={plan.target}
          options={overview.columns.map(({ name }) => [name, name])}
          onChange={retarget}
        />
        <Select
          label={t("validation")}
          value={plan.validation}
          options={VALIDATIONS.map((name) => [name, t(`validation.${name}`)])}
          onChange={(validation) => onChange({ ...plan, validation })}
        />
      </div>
      <p class="aside">{t(`reason.${suggestion(target).reason}`)}</p>
      <div class="tabs">
        {candidates.map((candidate, i) => (
          <Action
            key={i}
            label={candidateName(candidate, i, t)}
            pressed={i === selected}
            onPress={() => onSelect(i)}
          />
        ))}
        <Action label={t("addModel")} disabled={candidates.length >= MOST_MODELS} onPress={add} />
        {candidates.length > 1 && (
          <Action
            label={t("removeModel")}
            onPress={() => setCandidates(candidates.toSpliced(selected, 1))}
          />
        )}
      </div>
      <CandidateEditor
        candidate={candidates[selected]}
        columns={overview.columns.filter((column) => column !== target)}
        onChange={(candidate) => setCandidates(candidates.with(selected, candidate))}
      />
    </>
  );
}

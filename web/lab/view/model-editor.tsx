import type { JSX } from "preact";
import { Select } from "../../kit/host.ts";
import type { OptionDescription } from "../../kit/index.ts";
import {
  engineModel,
  entryOf,
  MENU,
  OPTIMIZER_OPTIONS,
  offeredOptions,
  optionsOf,
  searchesOf,
  standardizing,
  takesOptimizer,
  withEntry,
  withOption,
} from "../model-options.ts";
import type { Analysis } from "../results.ts";
import { suggestedEntry } from "../suggestion.ts";
import { type Outline, printed, quoted } from "../terms.ts";
import { type Candidate, type Model, OPTIMIZERS, RULES, type Tuning } from "../work.ts";
import { useLab, useOverview, useStrings } from "./context.ts";
import { NumberEntry, Toggle } from "./fields.tsx";
import type { EditorProps } from "./term-editor.tsx";

type Value = Model[string] | undefined;

function useNumericColumns(): string[] {
  const numeric = useOverview().columns.filter(({ type, unit }) => type === "number" && !unit);
  return numeric.map(({ name }) => name);
}

interface FieldProps {
  option: OptionDescription;
  value: Value;
  onChange: (value: Value) => void;
}

function OptionField({ option, value, onChange }: FieldProps): JSX.Element {
  const t = useStrings();
  const numeric = useNumericColumns();
  const { name, type, choices = [] } = option;
  const label = t(`option.${name}`);
  if (type === "flag") {
    return <Toggle {...{ label, onChange }} value={Boolean(value ?? option.default)} />;
  }
  if (type === "column") {
    return (
      <Select
        label={label}
        value={String(value ?? "")}
        options={[["", t("noColumn")], ...numeric.map((column) => [column, column] as const)]}
        onChange={(chosen) => onChange(chosen || undefined)}
      />
    );
  }
  if (type === "choice") {
    return (
      <Select
        {...{ label, onChange }}
        value={String(value ?? option.default)}
        options={(choices ?? []).map((choice) => [choice, t(`choice.${choice}`)])}
      />
    );
  }
  const placeholder = String(option.default ?? t("automatic"));
  return <NumberEntry {...{ label, placeholder, onChange }} value={value as number | undefined} />;
}

interface Props extends EditorProps {
  outline?: Outline;
  edit: (outline: Outline) => void;
  /** The fit of this candidate, once there is one. */
  analysis?: Analysis;
}

function TuningFields({ candidate, onChange, outline, analysis }: Props): JSX.Element | null {
  const t = useStrings();
  const { engine } = useLab();
  const searches = searchesOf(engine, candidate.model, outline);
  const tuning = candidate.tuning && searches.includes(candidate.tuning.search) && candidate.tuning;
  if (searches.length === 0) return null;

  /** When the search ends, what it chose stays. */
  function settled(): Candidate {
    if (!analysis?.search || !tuning) return { ...candidate, tuning: undefined };
    const { options } = analysis.search.trials[analysis.search.chosen];
    return tuning.search === "degree"
      ? { ...candidate, formula: printed(analysis.outline), tuning: undefined }
      : { ...candidate, model: { ...candidate.model, ...options }, tuning: undefined };
  }
  function choose(search: Tuning["search"] | "none"): void {
    if (search === "none") return void onChange(settled());
    const next = { ...candidate, tuning: { search, rule: tuning ? tuning.rule : RULES[0] } };
    onChange(search === "degree" ? next : standardizing(next));
  }
  return (
    <div class="fields">
      <Select
        label={t("tuning")}
        value={tuning ? tuning.search : "none"}
        options={["none" as const, ...searches].map((search) => [search, t(`search.${search}`)])}
        onChange={choose}
      />
      {tuning && (
        <Select
          label={t("rule")}
          value={tuning.rule}
          options={RULES.map((rule) => [rule, t(`rule.${rule}`)])}
          onChange={(rule) => onChange({ ...candidate, tuning: { ...tuning, rule } })}
        />
      )}
    </div>
  );
}

function OffsetMenu({ outline, edit }: Pick<Required<Props>, "outline" | "edit">): JSX.Element {
  const t = useStrings();
  const current = outline.offsets.map(({ text }) => text).join(" + ");
  const texts = useNumericColumns()
    .map(quoted)
    .flatMap((column) => [`offset(log(${column}))`, `offset(${column})`]);
  const choose = (text: string): void =>
    edit({ ...outline, offsets: text ? [{ name: text, text, columns: [] }] : [] });
  return (
    <Select
      label={t("option.offset")}
      value={current}
      options={[...new Set(["", current, ...texts])].map((text) => [text, text || t("noColumn")])}
      onChange={choose}
    />
  );
}

function KindMenu({ candidate, onChange }: EditorProps): JSX.Element {
  const t = useStrings();
  const { engine } = useLab();
  return (
    <label class="field">
      {t("model")}
      <select
        value={entryOf(candidate.model)}
        onChange={(event) => onChange(withEntry(engine, candidate, event.currentTarget.value))}
      >
        {Object.entries(MENU).map(([group, entries]) => (
          <optgroup key={group} label={t(`group.${group}`)}>
            {entries.map((entry) => (
              <option key={entry} value={entry}>
                {t(`kind.${entry}`)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

export function ModelEditor(props: Props): JSX.Element {
  const t = useStrings();
  const { engine } = useLab();
  const { candidate, onChange, outline, edit } = props;
  const { model, optimizer } = candidate;
  const target = useOverview().columns.find(({ name }) => name === candidate.target);
  const has = (name: string): boolean => optionsOf(engine, model).some((it) => it.name === name);
  const { usual, further } = offeredOptions(engine, candidate);
  const fields = (options: OptionDescription[]): JSX.Element[] =>
    options.map((option) => (
      <OptionField
        key={option.name}
        option={option}
        value={model[option.name]}
        onChange={(value) => onChange(withOption(engine, candidate, option.name, value))}
      />
    ));
  const descent = engineModel(engine, candidate);
  const steps = descent.kind === "descent" ? optionsOf(engine, descent) : [];
  function setMethod(method: Candidate["optimizer"]["method"]): void {
    const next = { ...candidate, optimizer: { method } };
    onChange(method === "gd" || method === "sgd" ? standardizing(next) : next);
  }
  const suggested = target && suggestedEntry(target);
  return (
    <>
      <KindMenu {...props} />
      {suggested === entryOf(model) && <p class="hint">{t(`reason.${suggested}`)}</p>}
      <div class="fields">{fields(usual)}</div>
      <TuningFields {...props} />
      <details>
        <summary>{t("moreSettings")}</summary>
        <div class="fields">
          {fields(further)}
          {outline && (has("offset") || outline.offsets.length > 0) && (
            <OffsetMenu {...{ outline, edit }} />
          )}
          {outline && (has("intercept") || !outline.intercept) && (
            <Toggle
              label={t("option.intercept")}
              value={outline.intercept}
              onChange={(intercept) => edit({ ...outline, intercept })}
            />
          )}
        </div>
        <div class="fields">
          {takesOptimizer(candidate) && (
            <Select
              label={t("optimizer")}
              value={optimizer.method}
              options={OPTIMIZERS.map((method) => [method, t(`optimizer.${method}`)])}
              onChange={setMethod}
            />
          )}
          {steps
            .filter(({ name }) => OPTIMIZER_OPTIONS.includes(name))
            .map((option) => (
              <OptionField
                key={option.name}
                option={option}
                value={optimizer[option.name as "stepSize"]}
                onChange={(value) =>
                  onChange({ ...candidate, optimizer: { ...optimizer, [option.name]: value } })
                }
              />
            ))}
        </div>
      </details>
    </>
  );
}

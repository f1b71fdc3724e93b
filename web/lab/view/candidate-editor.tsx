import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Select } from "../../kit/host.ts";
import { Action } from "../../kit/index.ts";
import { KINDS, type Option, optionsOf, withOption } from "../model-options.ts";
import { type Candidate, OPTIMIZERS, takesOptimizer } from "../work.ts";
import type { ColumnOverview } from "../worker/overview.ts";
import { useStrings } from "./context.ts";

type Value = Candidate["model"][string] | undefined;

interface FieldProps {
  name: string;
  option: Option;
  value: Value;
  columns: ColumnOverview[];
  onChange: (value: Value) => void;
}

/** It reports a number once it is entered, and a redraw leaves half-typed text alone. */
function NumberField(
  props: Pick<FieldProps, "value" | "onChange"> & { label: string; placeholder: string },
): JSX.Element {
  const { label, value, placeholder, onChange } = props;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = String(value ?? "");
  }, [value]);
  return (
    <label class="field">
      {label}
      <input
        ref={input}
        type="number"
        step="any"
        placeholder={placeholder}
        onChange={({ currentTarget: { valueAsNumber } }) =>
          onChange(Number.isFinite(valueAsNumber) ? valueAsNumber : undefined)
        }
      />
    </label>
  );
}

function OptionField({ name, option, value, columns, onChange }: FieldProps): JSX.Element {
  const t = useStrings();
  const label = t(`option.${name}`);
  if (typeof option === "boolean") {
    return (
      <label class="toggle field">
        <input
          type="checkbox"
          checked={Boolean(value ?? option)}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        {label}
      </label>
    );
  }
  if (option === "column") {
    const numeric = columns
      .filter(({ type }) => type === "number")
      .map(({ name }) => [name, name] as const);
    return (
      <Select
        label={label}
        value={String(value ?? "")}
        options={[["", t("noColumn")], ...numeric]}
        onChange={(chosen) => onChange(chosen || undefined)}
      />
    );
  }
  if (typeof option === "object") {
    return (
      <Select
        label={label}
        value={String(value ?? option[0])}
        options={option.map((choice) => [choice, t(`choice.${choice}`)])}
        onChange={onChange}
      />
    );
  }
  const placeholder = option === "automatic" ? t("automatic") : String(option);
  return <NumberField {...{ label, value, placeholder, onChange }} />;
}

interface Props {
  candidate: Candidate;
  /** All but the target. */
  columns: ColumnOverview[];
  onChange: (candidate: Candidate) => void;
}

function Features({ candidate, columns, onChange }: Props): JSX.Element {
  const t = useStrings();
  const names = columns.map(({ name }) => name);
  const chosen = new Set(candidate.features);
  const choose = (features: string[]): void => onChange({ ...candidate, features });
  const flip = (flipped: string): void =>
    choose(names.filter((name) => chosen.has(name) !== (name === flipped)));
  return (
    <fieldset class="features">
      <legend>{t("features")}</legend>
      {names.map((name) => (
        <label key={name} class="toggle">
          <input type="checkbox" checked={chosen.has(name)} onChange={() => flip(name)} />
          {name}
        </label>
      ))}
      {names.length > 5 && (
        <Action
          label={t(chosen.size > 0 ? "chooseNone" : "chooseAll")}
          onPress={() => choose(chosen.size > 0 ? [] : names)}
        />
      )}
    </fieldset>
  );
}

const OPTIMIZER_OPTIONS: Record<string, Record<string, Option>> = {
  exact: {},
  gd: { stepSize: "automatic", maxIterations: 500 },
  sgd: { stepSize: "automatic", maxIterations: 500, batchSize: 1 },
  newton: { maxIterations: 25 },
};

export function CandidateEditor(props: Props): JSX.Element {
  const t = useStrings();
  const { candidate, columns, onChange } = props;
  const { model, optimizer } = candidate;
  const setOption = (name: string, value: Value): void =>
    onChange({ ...candidate, model: withOption(model, name, value) });
  const setOptimizer = (name: string, value: Value): void =>
    onChange({ ...candidate, optimizer: { ...optimizer, [name]: value } });
  const fields = (
    options: Record<string, Option>,
    values: Record<string, Value>,
    set: typeof setOption,
  ): JSX.Element[] =>
    Object.entries(options).map(([name, option]) => (
      <OptionField
        key={name}
        {...{ name, option, columns }}
        value={values[name]}
        onChange={(value) => set(name, value)}
      />
    ));
  return (
    <>
      <Features {...props} />
      <div class="fields">
        <Select
          label={t("model")}
          value={model.kind}
          options={KINDS.map((kind) => [kind, t(`kind.${kind}`)])}
          onChange={(kind) => setOption("kind", kind)}
        />
        {fields(optionsOf(model), model, setOption)}
      </div>
      {takesOptimizer(model) && (
        <div class="fields">
          <Select
            label={t("optimizer")}
            value={optimizer.method}
            options={OPTIMIZERS.map((method) => [method, t(`optimizer.${method}`)])}
            onChange={(method) => onChange({ ...candidate, optimizer: { method } })}
          />
          {fields(OPTIMIZER_OPTIONS[optimizer.method], optimizer, setOptimizer)}
        </div>
      )}
    </>
  );
}

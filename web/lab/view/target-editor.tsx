import type { JSX } from "preact";
import { Select } from "../../kit/host.ts";
import type { Label } from "../../kit/index.ts";
import { isClassifier } from "../model-options.ts";
import { retargeted } from "../suggestion.ts";
import { formOf, type Outline, variableOf } from "../terms.ts";
import { useLab, useOverview, useStrings } from "./context.ts";
import { type EditorProps, formsOf } from "./term-editor.tsx";

export function TargetEditor(
  props: EditorProps & {
    outline?: Outline;
    edit: (outline: Outline) => void;
    classes?: readonly Label[];
  },
): JSX.Element {
  const t = useStrings();
  const { engine, setPlan, select } = useLab();
  const overview = useOverview();
  const { candidate, onChange, outline, edit, classes } = props;
  const target = overview.columns.find(({ name }) => name === candidate.target);
  const form = outline && formOf(outline.response);
  const isMeasured = target?.numbers && !isClassifier(engine, candidate.model);
  const scales = (target ? formsOf(target, form) : []).filter((choice) =>
    [form, "plain", "log", "sqrt"].includes(choice),
  );
  function retarget(name: string): void {
    setPlan((plan) => retargeted(plan, overview, name));
    select(0);
  }
  return (
    <div class="fields">
      <Select
        label={t("target")}
        value={candidate.target}
        options={overview.columns.map(({ name }) => [name, name])}
        onChange={retarget}
      />
      {outline && form && isMeasured && scales.length > 1 && (
        <Select
          label={t("targetScale")}
          value={form}
          options={scales.map((choice) => [choice, t(`form.${choice}`)])}
          onChange={(next) => edit({ ...outline, response: variableOf(candidate.target, next) })}
        />
      )}
      {classes?.length === 2 && (
        <Select
          label={t("positive")}
          value={String(classes.find((label) => label === candidate.positive) ?? classes[1])}
          options={classes.map((label) => [String(label), String(label)] as const).toSorted()}
          onChange={(text) => {
            const positive = classes.find((label) => String(label) === text);
            onChange({ ...candidate, positive, threshold: undefined });
          }}
        />
      )}
    </div>
  );
}

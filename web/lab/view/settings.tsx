import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Select } from "../../kit/host.ts";
import { Action } from "../../kit/index.ts";
import { attempt } from "../problem.ts";
import type { Analysis } from "../results.ts";
import { type Outline, outlineOf, printed } from "../terms.ts";
import { type Candidate, VALIDATIONS } from "../work.ts";
import { useLab, useOverview, useStrings } from "./context.ts";
import { NumberEntry } from "./fields.tsx";
import { ModelEditor } from "./model-editor.tsx";
import { RowSettings } from "./row-settings.tsx";
import { TargetEditor } from "./target-editor.tsx";
import { type EditorProps, TermEditor } from "./term-editor.tsx";

function ValidationSettings(): JSX.Element {
  const t = useStrings();
  const { work, setPlan } = useLab();
  const { validation, seed } = work.plan;
  return (
    <div class="fields">
      <Select
        label={t("validation")}
        value={validation}
        options={VALIDATIONS.map((name) => [name, t(`validation.${name}`)])}
        onChange={(validation) => setPlan((plan) => ({ ...plan, validation }))}
      />
      <NumberEntry
        label={t("seed")}
        value={seed}
        onChange={(seed = 1) => setPlan((plan) => ({ ...plan, seed }))}
      />
    </div>
  );
}

interface Props extends EditorProps {
  /** The latest fit, and whether it is this candidate's. */
  analysis?: Analysis;
  isCurrent: boolean;
}

/** Beside the result; on a phone, a sheet over its lower half. */
export function Settings({ candidate, onChange, analysis, isCurrent }: Props): JSX.Element {
  const t = useStrings();
  const { engine } = useLab();
  const names = useOverview().columns.map(({ name }) => name);
  const [isOpen, setOpen] = useState(false);
  const outline = useMemo(
    () => attempt(() => outlineOf(engine, candidate.formula, names)).value,
    [candidate.formula],
  );
  const edit = (next: Outline): void =>
    onChange({ ...candidate, formula: printed(next, names) } satisfies Candidate);
  const editor = { candidate, onChange, outline, edit };
  return (
    <section class="settings" aria-label={t("settings")} data-open={isOpen}>
      <div class="handle">
        <Action label={t("settings")} pressed={isOpen} onPress={() => setOpen(!isOpen)} />
      </div>
      <div class="sheet-body">
        <TargetEditor {...editor} classes={analysis?.classes ?? undefined} />
        <ModelEditor {...editor} analysis={isCurrent ? analysis : undefined} />
        <hr />
        <TermEditor {...editor} />
        <hr />
        <fieldset>
          <legend>{t("rowSettings")}</legend>
          <RowSettings />
        </fieldset>
        <ValidationSettings />
      </div>
    </section>
  );
}

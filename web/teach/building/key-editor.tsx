import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type LabelledQuantity, labelledQuantities, Select } from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";
import type { Arrangement } from "../activity/arrangement.ts";
import { BLANK_KEY, type Key, MOST_POINTS, RELATIONS, type Step } from "../activity/format.ts";
import type { EditStep } from "./drafts.ts";
import { NumberField, TextField } from "./inputs.tsx";

interface Props {
  step: Step;
  /** Absent while the lesson loads. */
  arrangement?: Arrangement;
  t: Translate;
  edit: EditStep;
}

interface PartProps {
  rule: Key;
  quantities: LabelledQuantity[];
  t: Translate;
  set: (change: Partial<Key>, gesture?: unknown) => void;
}

function quantitiesOf(arrangement?: Arrangement): LabelledQuantity[] {
  if (!arrangement?.measure(arrangement.start(null))) return [];
  const { lesson, text, engine } = arrangement.subject;
  return labelledQuantities(lesson, text.strings, arrangement.start(null), engine);
}

/** A chosen quantity stays on the list even where the figure, as it now stands, has none. */
function menuOf(quantities: LabelledQuantity[], chosen: unknown): [string, string][] {
  const listed = quantities.map(({ name, label }): [string, string] => [name, label]);
  const isMissing = typeof chosen === "string" && !listed.some(([name]) => name === chosen);
  return isMissing ? [...listed, [chosen, chosen]] : listed;
}

function Target({ rule, quantities, t, set, kind }: PartProps & { kind: string }): JSX.Element {
  const { target, tolerance, isPercent } = rule;
  const isQuantity = typeof target === "string";
  function choose(name: string): void {
    // A number that varies from student to student is best judged in proportion.
    const isUsual = !isPercent && tolerance === BLANK_KEY.tolerance;
    set({ target: name || null, ...(name && isUsual && { isPercent: true, tolerance: 1 }) });
  }
  return (
    <>
      <Select
        label={t(`source.${kind}`)}
        value={isQuantity ? target : ""}
        options={[["", t("typedNumber")], ...menuOf(quantities, target)]}
        onChange={choose}
      />
      {!isQuantity && (
        <NumberField
          label={t(kind === "goal" ? "targetValue" : "rightAnswer")}
          value={target}
          t={t}
          onChange={(value, gesture) => set({ target: value }, gesture)}
        />
      )}
      <NumberField
        label={t("tolerance")}
        value={tolerance}
        most={Infinity}
        t={t}
        onChange={(value, gesture) => set({ tolerance: value ?? 0 }, gesture)}
      />
      <Select
        label={t("toleranceUnit")}
        value={isPercent ? "percent" : "absolute"}
        options={["absolute", "percent"].map((unit) => [unit, t(`unit.${unit}`)])}
        onChange={(unit) => set({ isPercent: unit === "percent" })}
      />
    </>
  );
}

function Goal({ rule, quantities, t, set }: PartProps): JSX.Element {
  return (
    <>
      <Select
        label={t("goalQuantity")}
        value={rule.quantity ?? ""}
        options={[["", t("choose")], ...menuOf(quantities, rule.quantity)]}
        onChange={(name) => set({ quantity: name || null })}
      />
      <Select
        label={t("relation")}
        value={rule.relation}
        options={RELATIONS.map((relation) => [relation, t(`relation.${relation}`)])}
        onChange={(relation) => set({ relation })}
      />
    </>
  );
}

/** What makes an answer right, and what it is worth. */
export function KeyEditor({ step, arrangement, t, edit }: Props): JSX.Element | null {
  const { kind, options, points } = step.question;
  const isMeasured = kind === "number" || kind === "goal";
  const quantities = useMemo(
    () => (isMeasured ? quantitiesOf(arrangement) : []),
    [arrangement, isMeasured],
  );
  const rule = step.key ?? BLANK_KEY;
  const set: PartProps["set"] = (change, gesture) =>
    edit((latest) => ({ ...latest, key: { ...BLANK_KEY, ...latest.key, ...change } }), gesture);
  const setPoints = (value: number | null, gesture: object): void =>
    edit((old) => ({ ...old, question: { ...old.question, points: value ?? 0 } }), gesture);
  if (kind === "none") return null;
  return (
    <>
      <div class="fields key">
        {kind === "choice" && (
          <Select
            label={t("rightAnswer")}
            value={rule.option ?? ""}
            options={[
              ["", t("noRightAnswer")],
              ...options.map(({ id, text }, i) => [id, text || t("option", { n: i + 1 })] as const),
            ]}
            onChange={(id) => set({ option: id || null })}
          />
        )}
        {kind === "goal" && <Goal {...{ rule, quantities, t, set }} />}
        {isMeasured && <Target {...{ rule, quantities, t, set, kind }} />}
        <NumberField
          label={t("points")}
          value={points}
          most={MOST_POINTS}
          t={t}
          onChange={setPoints}
        />
      </div>
      <TextField
        label={t("explanation")}
        value={rule.explanation}
        rows={2}
        onChange={(explanation, gesture) => set({ explanation }, gesture)}
      />
    </>
  );
}

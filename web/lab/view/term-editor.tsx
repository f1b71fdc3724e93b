import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Action, type Label } from "../../kit/index.ts";
import { isClassifier } from "../model-options.ts";
import { attempt, type Problem } from "../problem.ts";
import { firstCandidate } from "../suggestion.ts";
import {
  FORMS,
  type Form,
  formOf,
  type Outline,
  outlineOf,
  printed,
  termText,
  type Variable,
  variableOf,
  variablesOf,
  withColumn,
  withoutColumn,
  withoutTerm,
  withVariable,
} from "../terms.ts";
import type { Candidate } from "../work.ts";
import type { ColumnOverview } from "../worker/overview.ts";
import { useLab, useOverview, useStrings } from "./context.ts";
import { Distribution } from "./data-view.tsx";
import { Menu, Remove, Toggle } from "./fields.tsx";
import { ProblemText } from "./problem.tsx";

export interface EditorProps {
  candidate: Candidate;
  onChange: (candidate: Candidate) => void;
}

/** A formula takes effect on Enter, or on leaving the field. One with a fault changes nothing. */
function FormulaField({ candidate, onChange }: EditorProps): JSX.Element {
  const t = useStrings();
  const { engine } = useLab();
  const overview = useOverview();
  const field = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState<Problem>();
  useLayoutEffect(() => {
    if (field.current) field.current.value = candidate.formula;
    setProblem(undefined);
  }, [candidate.formula]);

  function enter(formula: string): Problem | undefined {
    const names = overview.columns.map(({ name }) => name);
    const { value, problem } = attempt(() => outlineOf(engine, formula, names));
    setProblem(problem);
    if (!value || formula === candidate.formula) return problem;
    const { columns } = value.response;
    const target = columns.includes(candidate.target) ? candidate.target : columns[0];
    const first = firstCandidate(overview, target);
    const isSuited =
      target === candidate.target ||
      isClassifier(engine, first.model) === isClassifier(engine, candidate.model);
    onChange({ ...(isSuited ? candidate : first), target: first.target, formula });
  }

  function enterOnKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || !field.current) return;
    event.preventDefault();
    const position = enter(field.current.value)?.position;
    if (position) field.current.setSelectionRange(position - 1, position);
  }

  return (
    <>
      <label class="field formula">
        {t("formula")}
        <textarea
          ref={field}
          rows={Math.min(5, 2 + Math.floor(candidate.formula.length / 80))}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={problem !== undefined}
          onChange={(event) => enter(event.currentTarget.value)}
          onKeyDown={enterOnKey}
        />
      </label>
      <p class="notice" role="alert">
        {problem && <ProblemText problem={problem} />}
      </p>
    </>
  );
}

interface TermProps extends EditorProps {
  outline: Outline;
  edit: (outline: Outline) => void;
}

/** The one variable that stands for a column in its row of the list. */
function ownVariable(outline: Outline, column: string): Variable | undefined {
  return variablesOf(outline).find(
    (variable) => variable.columns[0] === column && formOf(variable),
  );
}

export function formsOf({ levels, numbers, unit }: ColumnOverview, current?: Form): Form[] {
  const { min = 0 } = numbers ?? {};
  const distinct = levels?.length ?? Infinity;
  const suits = (form: Form): boolean => {
    if (form === "log" || form === "sqrt") return !unit && (form === "log" ? min > 0 : min >= 0);
    if (form === "factor") return levels !== null;
    return form === "plain" || distinct > Number(form.slice(-1));
  };
  return (Object.keys(FORMS) as Form[]).filter((form) => form === current || suits(form));
}

function ColumnChoice(props: TermProps & { column: ColumnOverview; isUsed: boolean }): JSX.Element {
  const t = useStrings();
  const { columns } = useOverview();
  const { candidate, onChange, outline, edit, column, isUsed } = props;
  const { name, type, levels, missing } = column;
  const own = isUsed ? ownVariable(outline, name) : undefined;
  const form = own && formOf(own);
  const others = (candidate.baselines ?? []).filter(([other]) => other !== name);
  const baseline = candidate.baselines?.find(([other]) => other === name)?.[1] ?? own?.baseline;
  const names = (): string[] => columns.map((other) => other.name);
  const use = (isOn: boolean): void =>
    edit(isOn ? withColumn(outline, name, names()) : withoutColumn(outline, name));
  return (
    <li>
      <Toggle label={name} value={isUsed} onChange={use} />
      <Distribution column={column} />
      <div>
        {own && form && type === "number" && (
          <Menu
            name={t("formOf", { column: name })}
            value={form}
            options={formsOf(column, form).map((choice) => [choice, t(`form.${choice}`)])}
            onChange={(next) => edit(withVariable(outline, own, variableOf(name, next)))}
          />
        )}
        {own && levels && (type === "text" || form === "factor") && (
          <Menu<Label>
            name={t("baselineOf", { column: name })}
            value={baseline ?? levels[0][0]}
            options={levels.map(([level]) => [level, t("asBaseline", { level: String(level) })])}
            onChange={(level) => onChange({ ...candidate, baselines: [...others, [name, level]] })}
          />
        )}
        {missing > 0 && <small>{t("missingCount", { count: missing })}</small>}
      </div>
    </li>
  );
}

function Interactions({ outline, edit }: TermProps): JSX.Element {
  const t = useStrings();
  const { engine } = useLab();
  const names = useOverview().columns.map(({ name }) => name);
  const variables = variablesOf(outline);
  const [pair, setPair] = useState<string[]>();
  const chosen = [0, 1].map(
    (k) => variables.find(({ name }) => name === pair?.[k]) ?? variables[k],
  );
  const isListed = (term: Variable[]): boolean =>
    term.length === 1 && ownVariable(outline, term[0].columns[0])?.name === term[0].name;
  function add(): void {
    const formula = printed({ ...outline, terms: [...outline.terms, chosen] });
    edit(attempt(() => outlineOf(engine, formula, names)).value ?? outline);
    setPair(undefined);
  }
  const others = outline.terms.filter((term) => !isListed(term));
  return (
    <>
      <ul class="chips">
        {others.map((term) => (
          <li key={termText(term)}>
            {term.map(({ name }) => name).join(" × ")}
            <Remove
              name={t("removeTerm", { term: termText(term) })}
              onPress={() => edit(withoutTerm(outline, term))}
            />
          </li>
        ))}
      </ul>
      {variables.length > 1 && (
        <Action
          label={t("addInteraction")}
          pressed={pair !== undefined}
          onPress={() => setPair(pair ? undefined : [])}
        />
      )}
      {pair && variables.length > 1 && (
        <div class="filter">
          {[0, 1].map((k) => (
            <Menu
              key={k}
              name={t(k ? "secondFactor" : "firstFactor")}
              value={chosen[k].name}
              options={variables.map(({ name }) => [name, name])}
              onChange={(name) => setPair(chosen.map((old, j) => (j === k ? name : old.name)))}
            />
          ))}
          <Action label={t("addTerm")} disabled={chosen[0] === chosen[1]} onPress={add} primary />
        </div>
      )}
    </>
  );
}

const MOST_LISTED = 100;

function Columns(props: TermProps): JSX.Element {
  const t = useStrings();
  const overview = useOverview();
  const { candidate, outline, edit, onChange } = props;
  const [sought, setSought] = useState("");
  const columns = overview.columns.filter(({ name }) => !outline.response.columns.includes(name));
  const found = columns.filter(({ name }) => name.toLowerCase().includes(sought.toLowerCase()));
  const used = new Set(outline.terms.flat().flatMap((variable) => variable.columns));
  function useAll(): void {
    const { formula } = firstCandidate(overview, candidate.target);
    const right = formula.slice(variableOf(candidate.target).text.length);
    onChange({ ...candidate, formula: outline.response.text + right });
  }
  return (
    <fieldset>
      <legend>{t("features")}</legend>
      {columns.length > 5 && (
        <div class="actions">
          <Action label={t("chooseAll")} onPress={useAll} />
          <Action label={t("chooseNone")} onPress={() => edit({ ...outline, terms: [] })} />
          {columns.length > 15 && (
            <input
              type="search"
              aria-label={t("findColumn")}
              placeholder={t("findColumn")}
              onInput={(event) => setSought(event.currentTarget.value)}
            />
          )}
        </div>
      )}
      <ul class="terms">
        {found.slice(0, MOST_LISTED).map((column) => (
          <ColumnChoice
            key={column.name}
            {...props}
            column={column}
            isUsed={used.has(column.name)}
          />
        ))}
      </ul>
      {found.length > MOST_LISTED && (
        <small>{t("moreColumns", { count: found.length - MOST_LISTED })}</small>
      )}
      <Interactions {...props} />
    </fieldset>
  );
}

export function TermEditor(props: Omit<TermProps, "outline"> & { outline?: Outline }): JSX.Element {
  const { outline } = props;
  return (
    <>
      <FormulaField {...props} />
      {outline && <Columns {...props} outline={outline} />}
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../kit/host.ts";
import { Action, type Label } from "../../kit/index.ts";
import { format } from "../../marks/index.ts";
import { problemOf } from "../problem.ts";
import type { Predictions } from "../results.ts";
import { inputsOf, variablesOf } from "../terms.ts";
import { type Reading, type Source, textSource } from "../work.ts";
import type { ColumnOverview } from "../worker/overview.ts";
import { useLab, useOverview, useStrings } from "./context.ts";
import { FileChooser, TABLE_FILES } from "./data-source.tsx";
import { Figures, Grid } from "./grid.tsx";
import { FailureNotice, ProblemNotice } from "./problem.tsx";
import { ValueEntry } from "./row-settings.tsx";
import type { Result } from "./sections.tsx";
import type { Failure } from "./use-desk.ts";
import { useJob } from "./use-job.ts";

function Remarks({ of }: { of: Predictions }): JSX.Element {
  const t = useStrings();
  const notices = of.remarks.map(([code, count]) => (
    <p key={code} class="notice">
      {t(`remark.${code}`, { count })}
    </p>
  ));
  return <>{notices}</>;
}

/** The prediction for one row, with its intervals. */
export function OnePrediction({ of }: { of: Predictions }): JSX.Element {
  const t = useStrings();
  const { head, first, given } = of;
  const cellOf = (name: string): Label | null => first[0][head.lastIndexOf(name)] ?? null;
  const interval = (kind: string): string | null => {
    const [lower, upper] = [cellOf(`${kind}_lower`), cellOf(`${kind}_upper`)];
    return lower === null
      ? null
      : t("between", { lower: format(lower, 4), upper: format(upper, 4) });
  };
  const scale = head.includes("prediction_of", given) ? cellOf("prediction_of") : null;
  const chances = head.slice(given).filter((name) => name.startsWith("P("));
  return (
    <div role="status">
      <Figures
        items={[
          [scale ? t("predictionOf", { scale }) : t("prediction"), cellOf("prediction")],
          ...chances.map((name): [string, Label | null] => [name, cellOf(name)]),
          [t("score"), head.includes("score", given) ? cellOf("score") : null],
          [t(chances.length > 0 ? "chanceInterval" : "meanInterval"), interval("mean")],
          [t("observationInterval"), interval("observation")],
        ]}
      />
      <Remarks of={of} />
    </div>
  );
}

const MOST_ENTRIES = 60;

function TypedRow({ result }: { result: Result }): JSX.Element | null {
  const { work, setPlan } = useLab();
  const { columns } = useOverview();
  const { setup, candidate, analysis } = result;
  const { value, problem } = useJob("predictOne", [setup, candidate, work.plan.typed]);
  const names = inputsOf(analysis.outline).slice(0, MOST_ENTRIES);
  const current = new Map([...(value?.values ?? []), ...work.plan.typed]);
  const enter = (name: string, cell: Label): void =>
    setPlan((plan) => ({ ...plan, typed: [...new Map(plan.typed).set(name, cell)] }));
  function entry(column: ColumnOverview): JSX.Element {
    const { name, type, levels } = column;
    const isCategory =
      type === "text" ||
      variablesOf(analysis.outline).some((it) => it.kind === "factor" && it.columns[0] === name);
    return (
      <ValueEntry
        key={name}
        label={name}
        column={column}
        value={current.get(name) ?? ""}
        levels={isCategory ? levels?.map(([level]) => level) : undefined}
        onChange={(cell) => enter(name, cell)}
      />
    );
  }
  return (
    <>
      <div class="fields">{columns.filter(({ name }) => names.includes(name)).map(entry)}</div>
      {problem && problem.code !== "cancelled" && <ProblemNotice problem={problem} />}
      {value && <OnePrediction of={value.predictions} />}
    </>
  );
}

function NewRows({ result }: { result: Result }): JSX.Element {
  const t = useStrings();
  const { client } = useLab();
  const { setup, candidate, analysis } = result;
  const quoted = (name: string): string =>
    /[\t"\n,;|]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
  const header = inputsOf(analysis.outline).map(quoted).join(",");
  const [text, setText] = useState<string>();
  const [made, setMade] = useState<{ of: unknown; sheet?: Predictions; failure?: Failure }>();

  async function predict(source: Source): Promise<void> {
    const { reading } = source;
    const retry = (change: Partial<Reading>): Promise<void> =>
      predict({ ...source, reading: { ...reading, ...change } });
    const found = await client.call("predict", [setup, candidate, source]).then(
      (sheet) => ({ sheet }),
      (error) => ({ failure: { problem: problemOf(error), reading, retry } }),
    );
    setMade({ of: analysis, ...found });
  }
  async function fromFile(file: File): Promise<void> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    await predict({ reading: { name: file.name, types: [] }, bytes });
  }

  const { sheet, failure } = made?.of === analysis ? made : {};
  return (
    <details>
      <summary>{t("newRows")}</summary>
      <label class="field">
        {t("aboutNewRows")}
        <textarea
          rows={3}
          value={text ?? `${header}\n`}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="actions">
        <Action
          label={t("predictRows")}
          disabled={!text}
          onPress={() => predict(textSource("new.csv", text ?? ""))}
        />
        <FileChooser label={t("predictFile")} accept={TABLE_FILES} onChoose={fromFile} />
        {sheet && (
          <Action
            label={t("saveFile")}
            onPress={() => download("new-predictions.csv", sheet.csv)}
          />
        )}
      </div>
      {failure && <FailureNotice failure={failure} onDismiss={() => setMade(undefined)} />}
      {sheet && <Remarks of={sheet} />}
      {sheet && <Grid name={t("newRows")} head={sheet.head} rows={sheet.first} digits={5} />}
    </details>
  );
}

export function Prediction({ result }: { result: Result }): JSX.Element {
  const t = useStrings();
  return (
    <>
      <p class="aside">
        {t("aboutPrediction", { response: result.analysis.outline.response.name })}
      </p>
      <TypedRow result={result} />
      <NewRows result={result} />
    </>
  );
}

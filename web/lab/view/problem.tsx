import type { JSX } from "preact";
import { Select } from "../../kit/host.ts";
import { Action } from "../../kit/index.ts";
import type { Problem } from "../problem.ts";
import type { Reading } from "../work.ts";
import { useLab, useStrings } from "./context.ts";
import { Remove } from "./fields.tsx";
import type { Failure } from "./use-desk.ts";

const ENCODINGS = ["utf-8", "gb18030", "windows-1252", "utf-16le", "utf-16be"];

export function EncodingMenu(props: {
  reading: Reading;
  onChange: (change: Partial<Reading>) => void;
}): JSX.Element {
  const t = useStrings();
  return (
    <Select
      label={t("encoding")}
      value={props.reading.encoding ?? "utf-8"}
      options={ENCODINGS.map((name) => [name, t(`encoding.${name}`)])}
      onChange={(encoding) => props.onChange({ encoding })}
    />
  );
}

/** What went wrong and where, then the engine's own words. */
export function ProblemText({ problem }: { problem: Problem }): JSX.Element {
  const t = useStrings();
  const { code, column, row, option, position, message, isOfTable } = problem;
  const isEncoding = code === "unreadable-file" && option === "encoding";
  const places = [
    column !== undefined && t("inColumn", { column }),
    row !== undefined && t(isOfTable ? "inDataRow" : "inRow", { row: String(row) }),
    position !== undefined && t("atPosition", { position: String(position) }),
    option !== undefined && code === "invalid-option" && t("inOption", { option }),
  ];
  return (
    <>
      <b>{t(`problem.${isEncoding ? "encoding" : code}`)}</b> {places.filter(Boolean).join(" ")}{" "}
      <small lang="en">{message}</small>
    </>
  );
}

export function ProblemNotice({ problem }: { problem: Problem }): JSX.Element {
  const t = useStrings();
  const { runAgain } = useLab();
  return (
    <p class="notice" role="alert">
      <ProblemText problem={problem} />{" "}
      {problem.code === "cancelled" && <Action label={t("runAgain")} onPress={runAgain} />}
    </p>
  );
}

/** The ways of reading a file that could settle its problem, by their strings `answer.<name>`. */
function answersTo(problem: Problem, reading: Reading): Record<string, Partial<Reading>> {
  const { code, column = "", row = 1 } = problem;
  const typed = (type: "number" | "text"): Partial<Reading> => ({
    types: [...reading.types, [column, type]],
  });
  const skipLine = { skip: [...(reading.skip ?? []), row] };
  const answers: Record<string, ReturnType<typeof answersTo>> = {
    "ambiguous-number": { point: { decimal: "." }, comma: { decimal: "," } },
    "ambiguous-date": {
      dmy: { dateOrder: "dmy" },
      mdy: { dateOrder: "mdy" },
      ymd: { dateOrder: "ymd" },
      text: typed("text"),
    },
    "ambiguous-case": { merge: { letterCase: "merge" }, apart: { letterCase: "keep" } },
    "ambiguous-total": { total: { totals: "skip" }, data: { totals: "keep" } },
    "ambiguous-header": { header: { header: row }, headless: { header: false } },
    "mixed-column": { missing: typed("number"), text: typed("text"), skipLine },
    "ragged-columns": { skipLine },
    "several-tables": { laterTable: { header: row }, skipLine },
  };
  return answers[code] ?? {};
}

/** A failed step, with the ways of reading the file that could settle it. */
export function FailureNotice(props: { failure: Failure; onDismiss: () => void }): JSX.Element {
  const t = useStrings();
  const { problem, reading, retry } = props.failure;
  return (
    <div class="notice failure" role="alert">
      <div>
        {reading && `${reading.name}: `}
        <ProblemText problem={problem} />
        {reading && retry && (
          <div class="actions">
            {problem.option === "encoding" && <EncodingMenu reading={reading} onChange={retry} />}
            {Object.entries(answersTo(problem, reading)).map(([name, change]) => (
              <Action key={name} label={t(`answer.${name}`)} onPress={() => retry(change)} />
            ))}
          </div>
        )}
      </div>
      <Remove name={t("dismiss")} onPress={props.onDismiss} />
    </div>
  );
}

import type { JSX } from "preact";
import { Select } from "../../kit/host.ts";
import { Action } from "../../kit/index.ts";
import type { Problem, Reading } from "../work.ts";
import { useStrings } from "./context.ts";
import type { Failure, Lab } from "./use-lab.ts";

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
  const { code, column, row, option, message, isOfTable } = problem;
  const isAboutFile = code === "unreadable-file" && option;
  const places = [
    column !== undefined && t("inColumn", { column }),
    row !== undefined && t(isOfTable ? "inDataRow" : "inRow", { row: String(row) }),
    option !== undefined && !isAboutFile && t("inOption", { option }),
  ];
  return (
    <>
      <b>{t(`problem.${isAboutFile ? option : code}`)}</b> {places.filter(Boolean).join(" ")}{" "}
      <small lang="en">{message}</small>
    </>
  );
}

/** A failed step, with the ways of reading the file that could settle it. */
export function FailureNotice({ failure, lab }: { failure: Failure; lab: Lab }): JSX.Element {
  const t = useStrings();
  const { problem, source, planFor } = failure;
  const retry = (change: Partial<Reading>): void => {
    if (source) void lab.open({ ...source, reading: { ...source.reading, ...change } }, planFor);
  };
  const retype = (type: "number" | "text"): void =>
    retry({ types: [...(source?.reading.types ?? []), [problem.column ?? "", type]] });
  return (
    <div class="notice" role="alert">
      <ProblemText problem={problem} />
      {source && (
        <div class="actions">
          {problem.option === "encoding" && (
            <EncodingMenu reading={source.reading} onChange={retry} />
          )}
          {problem.code === "ambiguous-number" && (
            <Action label={t("decimalPoint")} onPress={() => retry({ decimal: "." })} />
          )}
          {problem.code === "ambiguous-number" && (
            <Action label={t("decimalComma")} onPress={() => retry({ decimal: "," })} />
          )}
          {problem.code === "mixed-column" && (
            <Action label={t("wordsAsMissing")} onPress={() => retype("number")} />
          )}
          {problem.code === "mixed-column" && (
            <Action label={t("columnAsText")} onPress={() => retype("text")} />
          )}
        </div>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Copyable, download, SavePicture } from "../../kit/host.ts";
import { Action } from "../../kit/index.ts";
import { type Candidate, type Plan, type Problem, problemOf } from "../work.ts";
import type { Predictions } from "../worker/session.ts";
import { useStrings } from "./context.ts";
import { textSource } from "./data-source.tsx";
import { Grid } from "./grid.tsx";
import { ProblemText } from "./problem.tsx";
import type { Lab } from "./use-lab.ts";

interface Props {
  lab: Lab;
  plan: Plan;
  candidate: Candidate;
}

/** Longer text is only offered as a file. */
const MOST_SHOWN_BYTES = 200_000;

export function NewRows({ lab, plan, candidate }: Props): JSX.Element {
  const t = useStrings();
  const quoted = (name: string): string =>
    /[\t"\n,;|]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
  const needed = [...candidate.features, candidate.model.offset].filter(
    (name) => typeof name === "string",
  );
  const header = needed.map(quoted).join(",");
  const [text, setText] = useState<string>();
  const [made, setMade] = useState<{
    candidate: Candidate;
    predictions?: Predictions;
    problem?: Problem;
  }>();

  async function predict(): Promise<void> {
    const source = textSource("new.csv", text ?? "");
    const found = await lab.client.call("predict", plan, candidate, source).then(
      (predictions) => ({ predictions }),
      (error) => ({ problem: problemOf(error) }),
    );
    setMade({ candidate, ...found });
  }

  const { predictions, problem } = made?.candidate === candidate ? made : {};
  return (
    <>
      <h3>{t("newRows")}</h3>
      <label class="field">
        {t("aboutNewRows")}
        <textarea
          rows={3}
          value={text ?? `${header}\n`}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="actions">
        <Action label={t("predict")} disabled={!text} onPress={predict} />
        {predictions && (
          <Action
            label={t("saveFile")}
            onPress={() => download("new-predictions.csv", predictions.csv)}
          />
        )}
      </div>
      <p class="notice" role="alert">
        {problem && <ProblemText problem={problem} />}
        {predictions?.impossible && t("impossible", { count: predictions.impossible })}
      </p>
      {predictions && <Grid name={t("newRows")} head={predictions.head} rows={predictions.first} />}
    </>
  );
}

export function Exports({
  lab,
  plan,
  candidate,
  plots,
}: Props & { plots: () => HTMLElement }): JSX.Element {
  const t = useStrings();
  const { client, busy } = lab;
  const [shown, setShown] = useState<{ candidate: Candidate; texts: Record<string, string> }>();

  async function savePredictions(): Promise<void> {
    const { csv } = await client.call("predict", plan, candidate);
    download("predictions.csv", csv);
    if (csv.size <= MOST_SHOWN_BYTES)
      setShown({ candidate, texts: { "predictions.csv": await csv.text() } });
  }

  async function saveScripts(): Promise<void> {
    const { python, r, zip } = await client.call("scripts", plan, candidate);
    download("scripts.zip", zip);
    setShown({ candidate, texts: { "fit.py": python, "fit.R": r } });
  }

  return (
    <>
      <p class="actions">
        <Action label={t("savePredictions")} onPress={() => busy(savePredictions)} />
        <Action label={t("saveScripts")} onPress={() => busy(saveScripts)} />
      </p>
      {Object.entries(shown?.candidate === candidate ? shown.texts : {}).map(([name, text]) => (
        <Copyable key={name} label={name} text={text} t={t} />
      ))}
      <SavePicture figure={plots} name="plots" t={t} />
    </>
  );
}

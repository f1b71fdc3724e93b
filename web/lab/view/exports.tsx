import type { JSX, RefObject } from "preact";
import { useState } from "preact/hooks";
import { Copyable, download, SavePicture } from "../../kit/host.ts";
import { Action } from "../../kit/index.ts";
import { isUnfinished } from "../results.ts";
import { useLab, useStrings } from "./context.ts";
import { reportOf } from "./report.tsx";
import type { Result } from "./sections.tsx";

/** Longer text is only offered as a file. */
const MOST_SHOWN_BYTES = 200_000;

interface Props {
  /** Absent until it is whole and up to date, so that every file holds what the page shows. */
  result?: Result;
  holder: RefObject<HTMLElement | null>;
}

export function Exports({ result, holder }: Props): JSX.Element {
  const t = useStrings();
  const lab = useLab();
  const { client, guarded, work } = lab;
  const [shown, setShown] = useState<{ of: unknown; texts: Record<string, string> }>();
  const show = (texts: Record<string, string>): void => setShown({ of: result?.analysis, texts });

  async function saveText(name: string, file: Blob): Promise<void> {
    download(name, file);
    show(file.size <= MOST_SHOWN_BYTES ? { [name]: await file.text() } : {});
  }

  const SAVERS: Record<string, (result: Result) => Promise<void>> = {
    async report(whole) {
      const typed = await client.call("predictOne", [
        whole.setup,
        whole.candidate,
        work.plan.typed,
      ]);
      const html = await reportOf(lab, whole, work.plan.typed.length > 0 ? typed : undefined, t);
      await saveText("report.html", new Blob([html], { type: "text/html" }));
    },
    async scripts({ setup, candidates, selected }) {
      const inputs = [setup, candidates, selected, work.plan.typed] as const;
      const { python, r, zip } = await client.call("scripts", [...inputs]);
      download("scripts.zip", zip);
      show({ "fit.py": python, "fit.R": r });
    },
    async predictions({ setup, candidate }) {
      await saveText("predictions.csv", (await client.call("predict", [setup, candidate])).csv);
    },
  };
  const saveLab = async (): Promise<void> => download("work.linlab", await lab.pack());
  const texts = shown && shown.of === result?.analysis ? shown.texts : {};
  return (
    <>
      <ul class="exports">
        {Object.entries(SAVERS).map(([name, save]) => (
          <li key={name}>
            <Action
              label={t(`save.${name}`)}
              disabled={!result}
              primary={name === "report"}
              onPress={() => result && guarded(() => save(result))}
            />
            <small>{t(`saves.${name}`)}</small>
          </li>
        ))}
        <li>
          <Action label={t("save.lab")} onPress={() => guarded(saveLab)} />
          <small>{t("saves.lab")}</small>
        </li>
      </ul>
      {result && isUnfinished(result.analysis) && <p class="aside">{t("scriptsDiffer")}</p>}
      {Object.entries(texts).map(([name, text]) => (
        <Copyable key={name} label={name} text={text} t={t} />
      ))}
      {result && (
        <SavePicture
          figure={() => holder.current?.querySelector("[data-result]") as HTMLElement}
          name="plots"
          t={t}
        />
      )}
    </>
  );
}

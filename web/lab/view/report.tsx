// One HTML file with no script and no request: the page's own sections, drawn once more at rest.
import { type JSX, render } from "preact";
import type { Label, Translate } from "../../kit/index.ts";
import { modelName } from "../names.ts";
import type { Predictions } from "../results.ts";
import {
  InReport,
  LabContext,
  OverviewContext,
  Strings,
  useLab,
  useOverview,
  useStrings,
} from "./context.ts";
import { ColumnTable } from "./data-view.tsx";
import { cellText } from "./effect-plots.tsx";
import { OnePrediction } from "./prediction.tsx";
import { ReadingNotes } from "./reading-notes.tsx";
import { type Result, Section, sectionsOf } from "./sections.tsx";
import type { Lab } from "./use-desk.ts";

/** The build puts web/site/styles/lab-report.css here. */
declare const STYLES: string;

interface Typed {
  values: [string, Label][];
  predictions: Predictions;
}

function Method({ result }: { result: Result }): JSX.Element {
  const t = useStrings();
  const { candidate, analysis, setup, inspection } = result;
  const { model, coefficients, search } = analysis;
  const isHc3 = model.errors === "hc3";
  const sentences = [
    t(`method.${candidate.model.kind}`),
    model.kind === "descent" && t("method.descent", { method: t(`optimizer.${model.method}`) }),
    model.standardize && t("method.standardized"),
    t("method.missing"),
    coefficients?.inference && model.kind !== "ridge" && t(isHc3 ? "method.hc3" : "method.errors"),
    inspection?.diagnostics?.leverage && t("method.influence"),
    search && t("method.search"),
    (search || setup.validation !== "none") && t("method.folds", { seed: String(setup.seed) }),
  ];
  const options = Object.entries(model).filter(([, value]) => value !== null);
  return (
    <>
      <p>{sentences.filter(Boolean).join(" ")}</p>
      <p>
        {t("method.options")} <code>{JSON.stringify(Object.fromEntries(options), null, " ")}</code>
      </p>
    </>
  );
}

function Report({ result, typed }: { result: Result; typed?: Typed }): JSX.Element {
  const t = useStrings();
  const { name } = useLab().work.reading;
  const overview = useOverview();
  const { threshold } = result.candidate;
  const values = typed?.values.map(([of, value]) => `${of} = ${cellText(value, of, overview)}`);
  const sections = {
    ...sectionsOf(result, { threshold, onChange() {}, onThreshold() {} }),
    ...(typed && {
      prediction: (
        <>
          <p>{values?.join(t("comma"))}</p>
          <OnePrediction of={typed.predictions} />
        </>
      ),
    }),
    data: (
      <>
        <p>{t("tableSize", { rows: String(overview.rows), columns: overview.columns.length })}</p>
        <ReadingNotes />
        <ColumnTable />
      </>
    ),
    method: <Method result={result} />,
  };
  const date = new Date().toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
  return (
    <main class="tool lab lab-report">
      <h1>{t("reportTitle", { name })}</h1>
      <p class="aside">{t("reportBy", { date })}</p>
      {Object.entries(sections).map(([section, content]) => (
        <Section key={section} name={section}>
          {content}
        </Section>
      ))}
    </main>
  );
}

/** Takes out what can only work on the page. A lesson on the reader's own disk is not linked. */
function freeze(report: HTMLElement): void {
  for (const control of report.querySelectorAll("button, .field, .screen-only")) control.remove();
  for (const fold of report.querySelectorAll("details")) fold.open = true;
  for (const link of report.querySelectorAll("a")) {
    if (location.protocol.startsWith("http")) link.setAttribute("href", link.href);
    else link.removeAttribute("href");
  }
}

export async function reportOf(lab: Lab, result: Result, typed: Typed | undefined, t: Translate) {
  // Charts are drawn at the size they are given, so it is laid out, out of sight.
  const holder = document.body.appendChild(document.createElement("div"));
  holder.className = "report-holder";
  render(
    <Strings.Provider value={t}>
      <LabContext.Provider value={lab}>
        <OverviewContext.Provider value={lab.overview}>
          <InReport.Provider value={true}>
            <Report result={result} typed={typed} />
          </InReport.Provider>
        </OverviewContext.Provider>
      </LabContext.Provider>
    </Strings.Provider>,
    holder,
  );
  await new Promise((measured) => setTimeout(measured, 50));
  const report = holder.firstElementChild?.cloneNode(true) as HTMLElement;
  render(null, holder);
  holder.remove();
  freeze(report);

  const page = document.implementation.createHTMLDocument(
    `${lab.work.reading.name} · ${modelName(result.candidate, t)}`,
  );
  page.documentElement.lang = document.documentElement.lang;
  page.head.insertAdjacentHTML(
    "afterbegin",
    `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><style>${STYLES}</style>`,
  );
  page.body.append(report);
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}

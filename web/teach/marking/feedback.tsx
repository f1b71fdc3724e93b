// A page for each student that stands alone: no script, no stylesheet, no request.
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Translate } from "../../kit/index.ts";
import type { Arrange } from "../activity/arrangement.ts";
import { fileName } from "../activity/code.ts";
import { type Activity, pointsOf, totalPoints } from "../activity/format.ts";
import { expectedOf, optionText, reachedOf } from "../activity/wording.ts";
import type { RenderProse } from "../prose/prose.tsx";
import type { Mark, Result } from "./marks.ts";

interface Context {
  assignment: Activity;
  arrange: Arrange;
  render: RenderProse;
  language: string;
  t: Translate;
}

const STYLE = `body { max-width: 44em; margin: 2em auto; padding: 0 1em; font: 17px/1.6 system-ui, sans-serif; overflow-wrap: anywhere }
section { border-top: 1px solid #ddd } h2 { font-size: 1.1em } dt { color: #595959; font-size: .85em }
dd { margin: 0 0 .6em } p, dd { white-space: pre-wrap } dd > div { white-space: normal } dd p { margin: 0 }`;

function MarkedStep({ mark, ...context }: Context & { mark: Mark }): JSX.Element {
  const { assignment, arrange, render, t } = context;
  const { step, number, response, points, byHand } = mark;
  const { subject } = arrange(assignment, step);
  const { kind } = step.question;
  const prose = (text = ""): JSX.Element | "" =>
    text && <div dangerouslySetInnerHTML={{ __html: render(text, { isAlone: true }) }} />;
  const expected = expectedOf(step, subject, mark, t);
  const given = {
    choice: () => prose(optionText(step, response.answer)),
    goal: () => reachedOf(step, subject, mark),
  }[kind as string];
  const parts: [string, JSX.Element | string][] = [
    [t("yourAnswer"), mark.verdict === "blank" ? t("noAnswer") : (given?.() ?? response.answer)],
    [t("rightAnswer"), kind === "choice" ? prose(expected) : expected],
    [t("whyRight"), prose(step.key?.explanation)],
    [t("comment"), byHand.comment],
  ];
  const score = points === null ? t("notMarkedYet") : `${points} / ${pointsOf(step)}`;
  return (
    <section>
      <h2>{t("stepScore", { n: number, score })}</h2>
      {prose(step.prompt)}
      <dl>
        {parts.map(
          ([name, value]) => value && [<dt key="name">{name}</dt>, <dd key="value">{value}</dd>],
        )}
      </dl>
    </section>
  );
}

function pageOf({ id, name, total, waiting, marks }: Result, context: Context): string {
  const { assignment, language, t } = context;
  const score = `${total} / ${totalPoints(assignment.steps)}`;
  const page = (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${assignment.title} · ${name}`}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <main>
          <h1>{assignment.title || t("untitled")}</h1>
          <p>{`${name} (${id})`}</p>
          <p>
            <b>{t(waiting > 0 ? "totalSoFar" : "totalIs", { score })}</b>
          </p>
          {marks.map((mark) => (
            <MarkedStep key={mark.step.id} mark={mark} {...context} />
          ))}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToString(page)}`;
}

/** By file name. An id that two people claim has no page until the instructor has chosen. */
export function* feedbackPages(results: Result[], context: Context): Generator<[string, string]> {
  const rendered = new Map<string, string>();
  const render: RenderProse = (text, rendering) => {
    if (!rendered.has(text)) rendered.set(text, context.render(text, rendering));
    return rendered.get(text) as string;
  };
  const taken = new Set<string>();
  for (const result of results.filter(({ total }) => total !== null)) {
    const parts = [result.id, result.name];
    // Ids such as A.1 and A-1 differ, though their files' names would not.
    while (taken.has(fileName(parts, "html").toLowerCase())) parts.push("2");
    taken.add(fileName(parts, "html").toLowerCase());
    yield [fileName(parts, "html"), pageOf(result, { ...context, render })];
  }
}

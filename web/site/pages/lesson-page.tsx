import type { ComponentChildren, JSX } from "preact";
import {
  Cell,
  Checks,
  DataExport,
  PresentedFigure,
  Questions,
  Tasks,
  useExperiment,
} from "../../kit/host.ts";
import { fill, Html } from "../../kit/text.tsx";
import type { Verdict } from "../../kit/verdicts.ts";
import { type Course, courseOf } from "../../lessons/outline.ts";
import { BuildsOn, CourseNavigation } from "../contents.tsx";
import { excerptsNamed } from "../excerpts.ts";
import { Exercises } from "../exercises/section.tsx";
import { Headline } from "../headline.tsx";
import { highlight } from "../highlight.ts";
import { type Edition, Layout } from "../layout.tsx";
import { chartsOfScenes } from "../scene-charts.tsx";
import type { Source } from "../sources.ts";

export function Prose({ name }: { name: string }): JSX.Element | null {
  const { text, numbers } = useExperiment();
  return name in text.blocks ? (
    <Html class="prose" html={fill(text.blocks[name], numbers)} />
  ) : null;
}

interface StageProps {
  edition: Edition;
  /** The figure as the live page will draw it, so that nothing moves when it does. */
  children: ComponentChildren;
}

export function Stage({ edition: { t }, children }: StageProps): JSX.Element {
  return (
    <div class="stage" data-part="figure">
      <p class="notice unavailable">{t("unavailable")}</p>
      <noscript>
        <p class="notice">{t("unavailable")}</p>
      </noscript>
      <div id="figure" data-figure="" data-island="figure">
        {children}
      </div>
      <button type="button" class="dock-toggle" aria-controls="figure" aria-expanded="true">
        <span>{t("hideFigure")}</span>
        <span>{t("showFigure")}</span>
      </button>
    </div>
  );
}

/** The reader tries first; hints and the proof stay folded. */
function Exercise({ edition: { t } }: { edition: Edition }): JSX.Element {
  const { blocks } = useExperiment().text;
  const hints = Object.keys(blocks).filter((name) => /^hint \d+$/.test(name));
  const folds = hints.map((name, i) => [name, t("hint", { n: i + 1 })]);
  return (
    <section data-part="tasks">
      <h2>{t("tryIt")}</h2>
      <div data-island="tasks">
        <Tasks />
      </div>
      {[...folds, ...("proof" in blocks ? [["proof", t("proof")]] : [])].map(([name, title]) => (
        <details key={name}>
          <summary>{title}</summary>
          <Prose name={name} />
        </details>
      ))}
    </section>
  );
}

function Code({ edition: { t }, source }: { edition: Edition; source: Source }): JSX.Element {
  return (
    <section data-part="cell">
      <h2>{t("code")}</h2>
      <Prose name="cell" />
      <div data-island="cell">
        <Cell />
      </div>
      <details class="excerpts">
        <summary>{t("excerpts")}</summary>
        {source.lesson.excerpts.flatMap(excerptsNamed).map(({ file, code }) => (
          <div key={code}>
            <small>{file}</small>
            <Html html={highlight(code, "cpp")} />
          </div>
        ))}
      </details>
      <div data-island="data">
        <DataExport />
      </div>
    </section>
  );
}

interface Props {
  edition: Edition;
  source: Source;
  verdicts: Verdict[];
}

export function LessonPage({ edition, source, verdicts }: Props): JSX.Element {
  const { t, language } = edition;
  const { slug, lesson } = source;
  const { title, question } = source.texts[language];
  const course = courseOf(slug) as Course;
  const charts = chartsOfScenes(useExperiment());
  return (
    <Layout edition={edition} slug={slug} title={title} description={question} live>
      <div class="spread">
        <header>
          <p class="eyebrow">
            {t(`course.${course.id}`)} · <b>{title}</b>
          </p>
          <Headline text={question} />
          <BuildsOn edition={edition} slug={slug} />
        </header>
        <Stage edition={edition}>
          <PresentedFigure />
        </Stage>
        <div class="reading" data-charts={JSON.stringify(charts)}>
          <Prose name="explanation" />
          {lesson.tasks && <Exercise edition={edition} />}
          <section data-part="checks">
            <h2>{t("checks")}</h2>
            <p class="aside">{t("aboutChecks")}</p>
            <div data-island="checks">
              <Checks known={verdicts} />
            </div>
          </section>
          <section data-part="questions">
            <h2>{t("predict")}</h2>
            <div data-island="questions">
              <Questions />
            </div>
          </section>
          <Exercises slug={slug} language={language} />
        </div>
      </div>
      <Code edition={edition} source={source} />
      <CourseNavigation edition={edition} course={course} current={slug} />
    </Layout>
  );
}

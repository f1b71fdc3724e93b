import type { JSX } from "preact";
import { Figure } from "../../kit/host.ts";
import { COURSES, SLUGS } from "../../lessons/outline.ts";
import { CourseMap, Progress } from "../contents.tsx";
import { type Edition, Layout } from "../layout.tsx";
import type { Source } from "../sources.ts";
import { Prose, Stage } from "./lesson-page.tsx";

export function HomePage({ edition, source }: { edition: Edition; source: Source }): JSX.Element {
  const { t, language, titleOf } = edition;
  const { title, question } = source.texts[language];
  return (
    <Layout edition={edition} slug="index" title={title} description={question} live>
      <div class="hero wide">
        <div>
          <h1>{question}</h1>
          <Prose name="explanation" />
          <a class="course-card continue" href={`${SLUGS[0]}.html`} data-wording={t("continue")}>
            <small>{t("startHere")}</small>
            <b>{titleOf(SLUGS[0])}</b>
          </a>
          {COURSES.map(({ id, chapters }) => (
            <a key={id} class="course-card" href={`${chapters[0].slugs[0]}.html`}>
              <Progress edition={edition} slugs={chapters.flatMap(({ slugs }) => slugs)} />
              <small>{t(`course.${id}`)}</small>
              <b>{t(`course.${id}.title`)}</b>
              <span>{t(`course.${id}.about`)}</span>
            </a>
          ))}
        </div>
        <Stage edition={edition}>
          <Figure />
        </Stage>
      </div>
      {COURSES.map((course) => (
        <section key={course.id} class="wide">
          <h2>
            {t(`course.${course.id}`)} · {t(`course.${course.id}.title`)}
          </h2>
          <CourseMap edition={edition} course={course} />
        </section>
      ))}
    </Layout>
  );
}

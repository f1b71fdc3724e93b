import type { JSX } from "preact";
import type { Course } from "../lessons/outline.ts";
import { prerequisitesOf } from "../lessons/prerequisites.ts";
import type { Edition } from "./layout.tsx";

interface Props {
  edition: Edition;
  course: Course;
  current?: string;
}

/** How many of these pages the reader has visited; browser/progress.ts fills it in. */
export function Progress({ edition, slugs }: { edition: Edition; slugs: string[] }): JSX.Element {
  const wording = edition.t("progress", { seen: "#", all: slugs.length });
  return <small class="progress" data-progress={slugs.join(" ")} data-wording={wording} />;
}

export function BuildsOn({ edition, slug }: { edition: Edition; slug: string }): JSX.Element {
  const { t, titleOf } = edition;
  const slugs = prerequisitesOf(slug);
  return (
    <p class="builds-on">
      {t(slugs.length > 0 ? "buildsOn" : "buildsOnNothing")}
      {slugs.flatMap((earlier, i) => [
        i > 0 && t("listSeparator"),
        <a key={earlier} href={`${earlier}.html`}>
          {titleOf(earlier)}
        </a>,
      ])}
    </p>
  );
}

function Contents({ edition, course, current }: Props): JSX.Element {
  const { t, titleOf } = edition;
  return (
    <div class="contents">
      {course.chapters.map(({ id, slugs }) => (
        <div key={id}>
          <b>{t(`chapter.${id}`)}</b>
          <Progress edition={edition} slugs={slugs} />
          <ul>
            {slugs.map((slug) => (
              <li key={slug}>
                <a
                  href={`${slug}.html`}
                  data-slug={slug}
                  aria-current={slug === current ? "page" : undefined}
                >
                  {titleOf(slug)}
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

/** Every page of a course in order, as a thumbnail of its figure. */
export function CourseMap({ edition, course }: Props): JSX.Element {
  const { t, titleOf } = edition;
  return (
    <div class="course-map">
      {course.chapters.map(({ id, slugs }) => (
        <div key={id}>
          <h3>
            {t(`chapter.${id}`)} <Progress edition={edition} slugs={slugs} />
          </h3>
          {slugs.map((slug) => (
            <a key={slug} href={`${slug}.html`} data-slug={slug}>
              <img src={`../assets/thumbnails/${slug}.svg`} alt="" loading="lazy" />
              {titleOf(slug)}
            </a>
          ))}
        </div>
      ))}
    </div>
  );
}

/** The previous and the next page, and the whole course folded. */
export function CourseNavigation({ edition, course, current = "" }: Props): JSX.Element {
  const { t, titleOf } = edition;
  const slugs = course.chapters.flatMap((chapter) => chapter.slugs);
  const position = slugs.indexOf(current);
  const neighbours = { prev: slugs[position - 1], next: slugs[position + 1] };
  return (
    <nav class="course-navigation" aria-label={t("contents")}>
      <div class="neighbours">
        {Object.entries(neighbours).map(([rel, slug = "index"]) => (
          <a key={rel} rel={rel} href={`${slug}.html`}>
            <small>{t(rel)}</small> {slug === "index" ? t("home") : titleOf(slug)}
          </a>
        ))}
      </div>
      <details>
        <summary>{t("contents")}</summary>
        <Contents edition={edition} course={course} current={current} />
      </details>
    </nav>
  );
}

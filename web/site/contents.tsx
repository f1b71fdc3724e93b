import type { JSX } from "preact";
import type { Course } from "../lessons/outline.ts";
import type { Edition } from "./layout.tsx";

interface Props {
  edition: Edition;
  course: Course;
  current?: string;
}

function Contents({ edition: { t, titleOf }, course, current }: Props): JSX.Element {
  return (
    <div class="contents">
      {course.chapters.map(({ id, slugs }) => (
        <div key={id}>
          <b>{t(`chapter.${id}`)}</b>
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
export function CourseMap({ edition: { t, titleOf }, course }: Props): JSX.Element {
  return (
    <div class="course-map">
      {course.chapters.map(({ id, slugs }) => (
        <div key={id}>
          <h3>{t(`chapter.${id}`)}</h3>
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

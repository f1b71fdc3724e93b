import type { ComponentChildren, JSX } from "preact";
import { translator } from "../kit/host.ts";
import type { Translate } from "../kit/index.ts";
import { COURSES } from "../lessons/outline.ts";
import { type Language, readStrings } from "./texts.ts";

const STRINGS = readStrings("site");

/** What every page of one language needs to know. */
export interface Edition {
  language: Language;
  t: Translate;
  titleOf(slug: string): string;
}

export function editionIn(language: Language, titles: Map<string, string>): Edition {
  return {
    language,
    t: translator(STRINGS[language]),
    titleOf: (slug) => titles.get(slug) ?? slug,
  };
}

interface Props {
  /** The lab, the builder and their like have styles that a lesson need not load. */
  isTool?: boolean;
  edition: Edition;
  slug: string;
  title: string;
  description: string;
  /** Whether the page runs the lesson of its slug. */
  live?: boolean;
  /** Further files of the assets folder. */
  scripts?: string[];
  children: ComponentChildren;
}

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E" +
  "%3Cpath d='M1 13 15 3' stroke='%23d9600f' stroke-width='2'/%3E%3Ccircle cx='4' cy='5' r='2' " +
  "fill='%232563c9'/%3E%3Ccircle cx='12' cy='11' r='2' fill='%23c22d55'/%3E%3C/svg%3E";

export function Layout(props: Props): JSX.Element {
  const { edition, slug, live, scripts = [] } = props;
  const { language, t } = edition;
  const other = language === "en" ? "zh" : "en";
  const own = [`lessons/${slug}.js`, `text/${language}/${slug}.js`, "engine.js", "page.js"];
  return (
    <html lang={language === "zh" ? "zh-Hans" : "en"} data-lesson={live ? slug : undefined}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="description" content={props.description} />
        <title>{`${props.title} · linlab`}</title>
        <link rel="icon" href={ICON} />
        <link rel="stylesheet" href="../assets/site.css" />
        {props.isTool && <link rel="stylesheet" href="../assets/tool-pages.css" />}
        <script src="../assets/mode.js" />
        <script id="fonts" async src="../assets/fonts.js" />
        {[...(live ? ["kit.js", "reading.js", ...own] : []), ...scripts].map((file) => (
          <script key={file} defer src={`../assets/${file}`} />
        ))}
      </head>
      <body>
        <header class="masthead">
          <a class="brand" href="index.html">
            linlab
          </a>
          <nav aria-label={t("site")}>
            {COURSES.map(({ id, chapters }) => (
              <a key={id} href={`${chapters[0].slugs[0]}.html`}>
                {t(`course.${id}`)}
              </a>
            ))}
            {["exercises", "lab", "teach", "notation", "search"].map((page) => (
              <a key={page} href={`${page}.html`}>
                {t(page)}
              </a>
            ))}
            <span class="language" data-wording={t("otherLanguage")}>
              <a
                href={`../${other}/${slug}.html`}
                lang={other}
                hreflang={other}
                data-keeps-state=""
              >
                {t("otherLanguage")}
              </a>
            </span>
          </nav>
        </header>
        <main>{props.children}</main>
      </body>
    </html>
  );
}

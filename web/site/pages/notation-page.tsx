import { readFileSync } from "node:fs";
import type { JSX } from "preact";
import { Html } from "../../kit/text.tsx";
import { type Edition, Layout } from "../layout.tsx";
import { renderMarkdown } from "../markdown.ts";
import { parseYaml, readTexts } from "../texts.ts";

const FOLDER = "web/lessons/notation";

/** By English term: the Chinese one, and the page that explains it. */
type Glossary = Record<string, [string, string]>;

export function NotationPage({ edition }: { edition: Edition }): JSX.Element {
  const { t, language, titleOf } = edition;
  const { title, question, blocks } = readTexts(FOLDER)[language];
  const glossary = parseYaml<Glossary>(readFileSync(`${FOLDER}/glossary.yaml`, "utf8"));
  const rows = Object.entries(glossary).map(([english, [chinese, slug]]) => {
    return `| ${english} | ${chinese} | [${titleOf(slug)}](${slug}) |`;
  });
  const table = [`| English | 中文 | ${t("explainedIn")} |`, "|-|-|-|", ...rows].join("\n");
  return (
    <Layout edition={edition} slug="notation" title={title} description={question}>
      <h1>{title}</h1>
      <Html class="prose" html={blocks.explanation + renderMarkdown(table)} />
    </Layout>
  );
}

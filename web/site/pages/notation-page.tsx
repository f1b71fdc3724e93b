import type { JSX } from "preact";
import { Html } from "../../kit/text.tsx";
import { GLOSSARY } from "../glossary.ts";
import { type Edition, Layout } from "../layout.tsx";
import { renderMarkdown } from "../markdown.ts";
import { readTexts } from "../texts.ts";

export function NotationPage({ edition }: { edition: Edition }): JSX.Element {
  const { t, language, titleOf } = edition;
  const { title, question, blocks } = readTexts("web/lessons/notation")[language];
  const rows = GLOSSARY.map(({ english, chinese, slug }) => {
    return `| ${english} | ${chinese} | [${titleOf(slug)}](${slug}) |`;
  });
  const table = [`| English | 中文 | ${t("explainedIn")} |`, "|-|-|-|", ...rows].join("\n");
  return (
    <Layout
      edition={edition}
      slug="notation"
      title={title}
      description={question}
      scripts={["kit.js", "reading.js"]}
    >
      <h1>{title}</h1>
      <Html class="prose" html={blocks.explanation + renderMarkdown(table)} />
    </Layout>
  );
}

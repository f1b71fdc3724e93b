import type { ComponentChildren, JSX } from "preact";
import { h } from "preact";
import { type Edition, Layout } from "../layout.tsx";

interface Props {
  edition: Edition;
  name: "teach" | "mark" | "lab" | "search";
  /** Further scripts that it needs from the start. */
  needs?: string[];
  children?: ComponentChildren;
}

/** A page that its own script fills. */
export function ToolPage({ edition, name, needs = [], children }: Props): JSX.Element {
  const { t, language } = edition;
  const scripts = ["kit.js", ...needs, `text/${language}/${name}.js`, `${name}.js`];
  const [title, description] = [t(`${name}.title`), t(`${name}.about`)];
  return (
    <Layout {...{ edition, title, description, scripts }} slug={name} isTool>
      <div class="wide">
        <h1>{title}</h1>
        <p class="aside">{description}</p>
        <noscript>
          <p class="notice">{t("needsScripts")}</p>
        </noscript>
        <div data-tool="" />
        {children}
      </div>
    </Layout>
  );
}

export function ActivityPage({ edition }: { edition: Edition }): JSX.Element {
  const title = edition.t("activity");
  const scripts = ["kit.js", "activity.js", "../embed.js"];
  return (
    <Layout {...{ edition, title, scripts }} slug="activity" description={title}>
      <div class="wide" data-part="figure">
        <h1 class="unseen">{title}</h1>
        {h("linlab-activity", {})}
      </div>
    </Layout>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { siteAddress } from "../assets.ts";
import { useLiveExperiment } from "../context.ts";
import { download } from "../download.ts";
import type { Experiment } from "../experiment.ts";
import { Action } from "../figure/parts.tsx";
import { changedFields, writeFragment } from "../link.ts";
import { Copyable } from "./copyable.tsx";
import { singleFile } from "./single-file.ts";
import { pngOf, svgOf } from "./snapshot.ts";
import { iframeSnippet, isLocal, markup, scriptSnippet } from "./snippets.ts";

/** The lesson's own page, in its present state; empty in a file that knows of no site. */
export function addressOf({ lesson, state, text }: Experiment): string {
  const fragment = writeFragment(lesson, state);
  const page = siteAddress(`${text.language}/${text.slug}.html`);
  return page && page + (fragment && `#${fragment}`);
}

/** Buttons that save `figure` as a picture. The SVG's text is also shown, for a sandbox. */
export function SavePicture(props: {
  figure: () => HTMLElement;
  name: string;
  t: Experiment["t"];
  /** Further buttons. */
  children?: ComponentChildren;
}): JSX.Element {
  const { figure, name, t } = props;
  const [svg, setSvg] = useState("");
  function saveSvg(): void {
    const text = svgOf(figure());
    setSvg(text);
    download(`${name}.svg`, new Blob([text], { type: "image/svg+xml" }));
  }
  const savePng = async (): Promise<void> => download(`${name}.png`, await pngOf(svgOf(figure())));
  return (
    <>
      <div class="actions">
        <Action label={t("saveSvg")} onPress={saveSvg} />
        <Action label={t("savePng")} onPress={savePng} />
        {props.children}
      </div>
      {svg && <Copyable label="SVG" text={svg} t={t} />}
    </>
  );
}

function SaveAlone({ attributes }: { attributes: Record<string, string> }): JSX.Element {
  const { lesson, text, t } = useLiveExperiment();
  const [hasFailed, setFailed] = useState(false);
  const { title, language, slug } = text;
  const further = lesson.points ? ["own-points.js", `text/${language}/points.js`] : [];
  const element = markup("linlab-lesson", attributes);
  const save = (): Promise<void> =>
    singleFile({ title, language, element, slugs: [slug], further }).then(
      (html) => download(`${slug}.html`, new Blob([html], { type: "text/html" })),
      () => setFailed(true),
    );
  return (
    <>
      <Action label={t("saveSingleFile")} onPress={save} />
      {hasFailed && <span role="alert">{t("notLoaded")}</span>}
    </>
  );
}

export function Share({ figure }: { figure: () => HTMLElement }): JSX.Element {
  const experiment = useLiveExperiment();
  const { lesson, state, text, t } = experiment;
  const address = addressOf(experiment);
  const changed = JSON.stringify(changedFields(lesson, state));
  const attributes = {
    name: text.slug,
    lang: text.language,
    ...(changed !== "{}" && { state: changed }),
  };
  return (
    <div class="sheet">
      {address && isLocal(address) && <p class="notice">{t("localLinks")}</p>}
      {address && (
        <>
          <Copyable label={t("share.link")} text={address} t={t} />
          <Copyable label={t("share.iframe")} text={iframeSnippet(address, text.title)} t={t} />
          <Copyable
            label={t("share.script")}
            text={scriptSnippet("linlab-lesson", attributes)}
            t={t}
          />
        </>
      )}
      <SavePicture figure={figure} name={text.slug} t={t}>
        <SaveAlone attributes={attributes} />
      </SavePicture>
    </div>
  );
}

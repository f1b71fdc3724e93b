import { markup, singleFile } from "../../kit/host.ts";
import type { Activity, Step } from "../activity/format.ts";
import { hasMarkup } from "../prose/prose.tsx";

function needsRenderer({ prompt, question, key }: Step): boolean {
  const texts = [prompt, key?.explanation ?? "", ...question.options.map(({ text }) => text)];
  return texts.some(hasMarkup);
}

/** The students' copy, whose code is `code`, as one HTML file. */
export function activityFile(
  { title, steps }: Activity,
  code: string,
  language: string,
  attributes: { scorm?: "" } = {},
): Promise<string> {
  const player = ["player.js", `text/${language}/player.js`];
  return singleFile({
    title: title || "linlab",
    language,
    element: markup("linlab-activity", { lang: language, activity: code, ...attributes }),
    slugs: steps.map(({ lesson }) => lesson),
    further: steps.some(needsRenderer) ? [...player, "prose.js"] : player,
  });
}

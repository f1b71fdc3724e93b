import { assets, lessonFiles, loadAsset, markup } from "../../kit/host.ts";
import type { Activity } from "../activity/format.ts";

/** Inside a script element, these two would end it early. */
function inlineScript(code: string): string {
  return `<script>${code.replace(/<(\/script|!--)/gi, "\\x3c$1")}</script>`;
}

async function scriptsFor({ steps }: Activity, language: string): Promise<string[]> {
  const filesOf = (slugs: string[]): string[] =>
    slugs.flatMap((slug) => lessonFiles(slug, language));
  const slugs = steps.map(({ lesson }) => lesson);
  await Promise.all(filesOf(slugs).map(loadAsset));
  const guests = slugs.flatMap((slug) => assets().lessons[slug].guests ?? []);
  const shared = ["fonts.js", "kit.js", "engine.js", "elements.js", `text/${language}/embed.js`];
  const paths = [...new Set([...shared, ...filesOf([...slugs, ...guests]), "../embed.js"])];
  await Promise.all(paths.map(loadAsset));
  return paths;
}

/** One HTML file that holds the activity and every script that it needs. */
export async function singleFile(
  activity: Activity,
  code: string,
  language: string,
): Promise<string> {
  const paths = await scriptsFor(activity, language);
  const { scripts, folder } = assets();
  // A path on the instructor's disk is of no use to a student, and is private.
  const site = folder.startsWith("http") ? folder : "";
  const registry = { scripts: {}, loading: {}, lessons: {}, texts: {}, folder: site };
  const title = Object.assign(document.createElement("title"), {
    textContent: activity.title || "linlab",
  });
  return [
    `<!doctype html><html lang="${language}"><meta charset="utf-8">${title.outerHTML}`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<body style="max-width: 1000px; margin: 24px auto; padding: 0 16px">',
    markup("linlab-activity", { lang: language, activity: code }),
    inlineScript(`linlabAssets = ${JSON.stringify(registry)};`),
    ...paths.map((path) => inlineScript(`(linlabAssets.scripts["${path}"] = ${scripts[path]})();`)),
  ].join("\n");
}

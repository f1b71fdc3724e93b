import { assets, loadAsset } from "../assets.ts";
import { lessonFiles } from "../loading.ts";
import { isLocal } from "./snippets.ts";

export interface Alone {
  title: string;
  language: string;
  /** The markup of one of embed.js's elements. */
  element: string;
  /** The lessons that it shows, and any further assets that it needs. */
  slugs: string[];
  further: string[];
}

/** Inside a script element, these two would end it early. */
function inlineScript(code: string): string {
  return `<script>${code.replace(/<(\/script|!--)/gi, "\\x3c$1")}</script>`;
}

async function scriptsFor({ slugs, further, language }: Alone): Promise<string[]> {
  const filesOf = (names: string[]): string[] =>
    names.flatMap((slug) => lessonFiles(slug, language));
  await Promise.all(filesOf(slugs).map(loadAsset));
  const guests = slugs.flatMap((slug) => assets().lessons[slug].guests ?? []);
  const shared = ["fonts.js", "kit.js", "engine.js", "elements.js", `text/${language}/embed.js`];
  const paths = [...shared, ...further, ...filesOf([...slugs, ...guests]), "../embed.js"];
  await Promise.all(paths.map(loadAsset));
  return [...new Set(paths)];
}

/** One HTML file that holds an element and every script that it needs. */
export async function singleFile(alone: Alone): Promise<string> {
  const paths = await scriptsFor(alone);
  const { scripts, folder } = assets();
  // An address on the maker's computer is of no use to anyone else, and is private.
  const site = isLocal(folder) ? "" : folder;
  const registry = { scripts: {}, loading: {}, lessons: {}, texts: {}, folder: site };
  const title = Object.assign(document.createElement("title"), { textContent: alone.title });
  return [
    `<!doctype html><html lang="${alone.language}"><meta charset="utf-8">${title.outerHTML}`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<body style="max-width: 1000px; margin: 24px auto; padding: 0 16px">',
    alone.element,
    inlineScript(`linlabAssets = ${JSON.stringify(registry)};`),
    ...paths.map((path) => inlineScript(`(linlabAssets.scripts["${path}"] = ${scripts[path]})();`)),
  ].join("\n");
}

import { readFileSync } from "node:fs";
import { type BuildOptions, build, type Plugin } from "esbuild";
import type { LessonText } from "../kit/lesson.ts";
import { samplesScript } from "./lab-samples.ts";
import { ARTICLE_BLOCK } from "./markdown.ts";
import { folderOf } from "./sources.ts";

const REGISTRY = "(globalThis.linlabAssets??={scripts:{},loading:{},lessons:{},texts:{}})";

/** A script runs once however often it is loaded, and stays available as a function. */
export function registered(path: string, code: string): string {
  const slot = `linlabAssets.scripts["${path}"]`;
  return `${REGISTRY};${slot}||(${slot}=function(){${code}})();`;
}

/** Imports of preact, the kit and the marks come from kit.js. */
const sharedModules: Plugin = {
  name: "shared-modules",
  setup({ onResolve, onLoad }) {
    const namespace = "shared";
    onResolve({ filter: /^preact(\/|$)/ }, ({ path }) => ({ path, namespace }));
    onResolve({ filter: /\.\.\/(kit|marks)\// }, ({ path, importer }) => {
      const [, folder, host] = /\/(kit|marks)\/(?:index|(host))\.ts$/.exec(path) ?? [];
      if (!folder) throw new Error(`${importer} reaches past an index to ${path}.`);
      return { path: host ?? folder, namespace };
    });
    onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `module.exports = linlabAssets.modules[${JSON.stringify(path)}];`,
    }));
  },
};

export async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles = [] } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "es2022",
    logLevel: "error",
    loader: { ".xz": "binary" },
    alias: { "stream/web": "./web/api/web-streams.ts" },
    ...options,
  });
  return outputFiles[0].text;
}

/** A script that runs after kit.js. */
export function dependentScript(entry: string, options: BuildOptions = {}): Promise<string> {
  return bundle(entry, { plugins: [sharedModules], ...options });
}

export async function lessonScript(slug: string): Promise<string> {
  const code = await dependentScript(`${folderOf(slug)}/lesson.tsx`, { globalName: "made" });
  return `linlabAssets.lessons["${slug}"]=(()=>{${code}return made.default})();`;
}

export function textScript(
  text: Pick<LessonText, "slug" | "language" | "strings" | "blocks">,
): string {
  const live = Object.entries(text.blocks).filter(([name]) => !ARTICLE_BLOCK.test(name));
  const json = JSON.stringify({ ...text, blocks: Object.fromEntries(live) });
  return `linlabAssets.texts["${text.language}/${text.slug}"]=${json};`;
}

const FONTS = ["Main-Regular", "Main-Bold", "Main-Italic", "Math-Italic", "AMS-Regular"].concat(
  ["Caligraphic", "Size1", "Size2", "Size3", "Size4"].map((family) => `${family}-Regular`),
);

/** Font files do not load in a sandbox or across origins, but a script does. */
function fontScript(): string {
  const faces = FONTS.map((name) => {
    const [family, variant] = name.split("-");
    const data = readFileSync(`node_modules/katex/dist/fonts/KaTeX_${name}.woff2`, "base64");
    const style = { Bold: { weight: "bold" }, Italic: { style: "italic" } }[variant] ?? {};
    return [`KaTeX_${family}`, data, style];
  });
  return `for (const [family, data, style] of ${JSON.stringify(faces)}) {
  const letters = atob(data);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  document.fonts.add(new FontFace(family, bytes, style));
}`;
}

export async function stylesheet(entry: string): Promise<string> {
  const css = await bundle(entry, { format: undefined, target: "safari16", external: ["fonts/*"] });
  return css.replace(/@font-face\{.*?\}/g, "");
}

/** What every lesson page needs, by path. */
export async function pageScripts(): Promise<Record<string, string>> {
  const engine = await bundle("web/api/engine.ts", { globalName: "made" });
  const form = await dependentScript("web/kit/own-points/form.tsx", { globalName: "made" });
  return {
    "engine.js": `linlabAssets.api=function(){${engine}return made};`,
    "kit.js": await bundle("web/site/browser/kit.ts"),
    "mode.js": await bundle("web/site/browser/mode.ts"),
    "page.js": await dependentScript("web/site/browser/page.tsx"),
    "reading.js": await dependentScript("web/site/browser/reading.ts"),
    "editor.js": await bundle("web/kit/cell/editor.ts"),
    "own-points.js": `linlabAssets.modules.ownPoints=(()=>{${form}return made})();`,
    "on-page.js": await bundle("web/kit/cell/on-page.ts"),
    "fonts.js": fontScript(),
  };
}

/** Embedding and the pages that are not lessons. */
export async function toolScripts(): Promise<Record<string, string>> {
  const report = JSON.stringify(await stylesheet("web/site/styles/lab-report.css"));
  const worker = await bundle("web/lab/worker/serve.ts", { globalName: "made" });
  const prose = await bundle("web/teach/prose/render.ts", { globalName: "made" });
  const define = { STYLES: JSON.stringify(await stylesheet("web/site/styles/element.css")) };
  return {
    "../embed.js": await bundle("web/embed/loader.ts"),
    "elements.js": await dependentScript("web/embed/mount.tsx", { define }),
    "activity.js": await dependentScript("web/teach/doing/page.ts"),
    "lab.js": await dependentScript("web/lab/main.tsx", { define: { STYLES: report } }),
    "lab-worker.js": `linlabAssets.modules.labWorker=function(){${worker}return made};`,
    "samples.js": samplesScript(),
    "search.js": await dependentScript("web/site/search/main.tsx"),
    "player.js": await dependentScript("web/teach/doing/element.tsx"),
    "prose.js": `linlabAssets.modules.prose=(()=>{${prose}return made})();`,
    "teach.js": await dependentScript("web/teach/building/main.tsx"),
    "mark.js": await dependentScript("web/teach/marking/view/main.tsx"),
  };
}

// The script of the page that lists the exercises: the reader's progress, and their work to take away.
import { type JSX, render } from "preact";
import { assets, Copyable, download, onOtherTab, recall, toolStrings } from "../../kit/host.ts";
import { Action } from "../../kit/index.ts";
import { type Catalogue, draftKey, exportedLibrary, passedKey, type Work } from "./library.ts";

const catalogue = assets().modules.catalogue as Catalogue;
const t = toolStrings("exercises", document.documentElement.lang.slice(0, 2));

function rowOf(id: string): HTMLElement {
  return document.querySelector(`[data-listed="${id}"]`) as HTMLElement;
}

function Takeaway({ works }: { works: Work[] }): JSX.Element {
  const solved = works.filter(({ passed }) => passed).length;
  const library = exportedLibrary(works, catalogue.tools, t);
  const save = (): void =>
    download("my-library.mjs", new Blob([library], { type: "text/javascript" }));
  return (
    <>
      <label class="exercise-progress">
        {t("list.progress", { solved, count: works.length })}
        <progress value={solved} max={works.length} />
      </label>
      {works.some(({ draft, passed }) => draft || passed) && (
        <>
          <Action label={t("list.export")} onPress={save} primary />
          <details>
            <summary>{t("list.asText")}</summary>
            <Copyable label="my-library.mjs" text={library} t={t} />
          </details>
        </>
      )}
    </>
  );
}

function show(): void {
  const works = catalogue.entries.map((entry) => ({
    ...entry,
    title: rowOf(entry.id).querySelector("a")?.textContent ?? "",
    draft: recall(draftKey(entry.id)),
    passed: recall(passedKey(entry.id)),
  }));
  for (const { id, draft, passed } of works) {
    const status = (passed && "solved") || (draft && "begun") || "new";
    rowOf(id).dataset.status = status;
    (rowOf(id).querySelector(".status") as HTMLElement).textContent = t(`list.${status}`);
  }
  render(<Takeaway works={works} />, document.querySelector("[data-tool]") as HTMLElement);
}

/** The build cannot know the site's address, so a notebook's links get it as it is downloaded. */
async function saveNotebook(link: HTMLAnchorElement): Promise<void> {
  const response = await fetch(link.href);
  if (!response.ok) throw new Error(response.statusText);
  const site = new URL("..", link.href).href.replaceAll("(", "%28").replaceAll(")", "%29");
  const notebook = (await response.text()).replaceAll("](../", () => `](${site}`);
  download(link.pathname.split("/").at(-1) ?? "", new Blob([notebook]));
}

for (const link of document.querySelectorAll<HTMLAnchorElement>("a[download]")) {
  link.addEventListener("click", (event) => {
    if (!link.protocol.startsWith("http")) return;
    event.preventDefault();
    saveNotebook(link).catch(() => location.assign(link.href));
  });
}

show();
onOtherTab(show);

// elements.js: what the elements of embed.js show.
import { type JSX, render } from "preact";
import { useRef } from "preact/hooks";
import { assets, type Experiment, useToolStrings } from "../kit/host.ts";
import { EmbeddedLesson } from "./embedded-lesson.tsx";

/** The stylesheet's text, which the build puts in. */
declare const STYLES: string;

/** What player.js provides. Only a page with an activity loads it. */
export type ActivityContent = (props: {
  code: string;
  isScorm: boolean;
  language: string;
}) => JSX.Element;

const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);

/** Keys that a figure uses must not also turn the slides of a deck around it. */
function keepKeys(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).closest("input, textarea, [contenteditable]");
  if (event.defaultPrevented || isTyping) event.stopPropagation();
}

function Content({ element, revision }: { element: HTMLElement; revision: number }): JSX.Element {
  const read = (name: string): string | undefined => element.getAttribute(name) ?? undefined;
  const language = element.closest("[lang]")?.getAttribute("lang")?.startsWith("zh") ? "zh" : "en";
  const t = useToolStrings("embed", language);
  const emit = (type: string, detail: object = {}): void => {
    element.dispatchEvent(new CustomEvent(`linlab:${type}`, { detail, bubbles: true }));
  };
  const earlier = useRef<Experiment | undefined>(undefined);
  const isActivity = element.localName === "linlab-activity";
  const Activity = assets().modules.activity as ActivityContent;
  return (
    <div class="linlab" lang={language} data-theme={read("theme") ?? "light"} onKeyDown={keepKeys}>
      {!t && <p class="placeholder" />}
      {t && isActivity && (
        <Activity
          code={read("activity") ?? ""}
          isScorm={element.hasAttribute("scorm")}
          language={language}
        />
      )}
      {t && !isActivity && (
        <EmbeddedLesson
          slug={read("name") ?? ""}
          state={read("state") ?? "{}"}
          parts={(read("parts") ?? "figure").split(/[ ,]+/)}
          {...{ language, revision, earlier, t, emit }}
        />
      )}
    </div>
  );
}

const mount = {
  show(element: HTMLElement, container: HTMLElement, revision: number): void {
    (element.shadowRoot as ShadowRoot).adoptedStyleSheets = [sheet];
    render(<Content element={element} revision={revision} />, container);
  },
  hide: (container: HTMLElement): void => render(null, container),
};

export type Mount = typeof mount;
assets().modules.elements = mount;

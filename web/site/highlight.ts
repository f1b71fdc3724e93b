import { parser as cpp } from "@lezer/cpp";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as javascript } from "@lezer/javascript";
import { h, type VNode } from "preact";
import { render } from "preact-render-to-string";

/** With the classes that the editor uses. */
export function highlight(code: string, language: "cpp" | "javascript"): string {
  const pieces: (VNode<{ class: string }> | string)[] = [];
  highlightCode(
    code,
    { cpp, javascript }[language].parse(code),
    classHighlighter,
    (text, classes) => {
      const isColoured = /keyword|string|number|comment|bool/.test(classes);
      pieces.push(isColoured ? h("span", { class: classes }, text) : text);
    },
    () => pieces.push("\n"),
  );
  return render(h("pre", { class: "code", tabindex: 0 }, h("code", null, pieces)));
}

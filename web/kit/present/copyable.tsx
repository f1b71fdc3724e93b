import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Action } from "../figure/parts.tsx";
import type { Translate } from "../lesson.ts";

/** Text to take away. It can always be selected, since a host may withhold the clipboard. */
export function Copyable({
  label,
  text,
  t,
}: {
  label: string;
  text: string;
  t: Translate;
}): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [tried, setTried] = useState({ text: "", isCopied: false });
  async function copy(): Promise<void> {
    field.current?.select();
    // The older way needs no permission, so it works in an iframe that was given none.
    const written = document.execCommand("copy") || navigator.clipboard?.writeText(text);
    const isCopied = await Promise.resolve(written).then(
      () => Boolean(written),
      () => false,
    );
    setTried({ text, isCopied });
  }
  const outcome = tried.text === text && (tried.isCopied ? "copied" : "notCopied");
  return (
    <div class="copyable">
      <label>
        {label}
        <textarea ref={field} readOnly rows={2} value={text} />
      </label>
      <Action label={t(outcome === "copied" ? "copied" : "copy")} onPress={copy} />
      <p class="notice" role="alert">
        {outcome === "notCopied" && t("notCopied")}
      </p>
    </div>
  );
}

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
  const [copied, setCopied] = useState("");
  function copy(): void {
    field.current?.select();
    navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => {},
    );
  }
  return (
    <div class="copyable">
      <label>
        {label}
        <textarea ref={field} readOnly rows={2} value={text} />
      </label>
      <Action label={t(copied === text ? "copied" : "copy")} onPress={copy} />
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { assets, loadAsset } from "../../kit/host.ts";
import type { Editor } from "../assets.ts";

interface Props {
  /** What the page's HTML holds. */
  stub: string;
  code: string;
  name: string;
  onChange(code: string): void;
}

/** A plain text box that works at once, and gives way to the editor when that has loaded. */
export function CodeBox({ stub, code, name, onChange }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const held = useRef(stub);
  const [editor, setEditor] = useState<Editor | null>(null);

  function change(next: string): void {
    if (next === held.current) return;
    held.current = next;
    onChange(next);
  }

  useLayoutEffect(() => {
    if (code === held.current) return;
    held.current = code;
    editor?.setCode(code);
    if (box.current) box.current.value = code;
  }, [code]);

  useEffect(() => {
    function upgrade(): void {
      if (!host.current || !box.current) return;
      const { value, selectionStart, selectionEnd } = box.current;
      const made = assets().edit(host.current, value, name, change);
      if (document.activeElement === box.current) made.focus(selectionStart, selectionEnd);
      box.current.hidden = true;
      setEditor(made);
    }
    // Without the editor, the text box serves.
    loadAsset("editor.js").then(upgrade, () => {});
  }, []);

  return (
    <div class="code-box">
      <div ref={host} />
      {!editor && (
        <textarea
          ref={box}
          aria-label={name}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          wrap="off"
          onInput={(event) => change(event.currentTarget.value)}
        >
          {stub}
        </textarea>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { parseAnswer } from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";

interface TextProps {
  label: string;
  value: string;
  /** Absent for a single line. */
  rows?: number;
  /** `gesture` is the same from entering the field to leaving it. */
  onChange: (value: string, gesture: object) => void;
}

export function TextField({ label, value, rows, onChange }: TextProps): JSX.Element {
  const gesture = useRef({});
  const field = {
    value,
    onFocus: () => {
      gesture.current = {};
    },
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange(event.currentTarget.value, gesture.current),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: one of the two controls is always inside.
    <label class="field">
      {label}
      {rows ? <textarea rows={rows} {...field} /> : <input type="text" {...field} />}
    </label>
  );
}

interface NumberProps {
  label: string;
  value: number | null;
  /** Where there is a `most`, the least is 0. */
  most?: number;
  /** What an empty field stands for. */
  placeholder?: string;
  t: Translate;
  /** Null when the field is emptied. */
  onChange: (value: number | null, gesture: object) => void;
}

/** Takes 1/3 or 0,5. While it holds anything else it says so, and the value is as it was before. */
export function NumberField(props: NumberProps): JSX.Element {
  const { label, value, most, placeholder, t, onChange } = props;
  const visit = useRef({ before: value });
  const [typed, setTyped] = useState<{ text: string; value: number | null; refusal: string }>();
  // Once the value has changed from outside, by an undo, what was typed no longer describes it.
  const shown = typed && (typed.value ?? 0) === (value ?? 0) ? typed : undefined;

  function read(text: string): void {
    const number = text.trim() === "" ? null : parseAnswer(text);
    const isOutside = number !== null && most !== undefined && (number < 0 || number > most);
    const range = most === Infinity ? t("notNegative") : t("outOfRange", { most: String(most) });
    const refusal = Number.isNaN(number) ? t("notANumber") : isOutside ? range : "";
    const next = refusal ? visit.current.before : number;
    setTyped({ text, value: next, refusal });
    onChange(next, visit.current);
  }

  return (
    <div class="number-field">
      <label class="field">
        {label}
        <input
          type="text"
          autocomplete="off"
          placeholder={placeholder}
          aria-invalid={Boolean(shown?.refusal)}
          value={shown?.text ?? String(value ?? "")}
          onFocus={() => {
            visit.current = { before: value };
          }}
          onInput={(event) => read(event.currentTarget.value)}
        />
      </label>
      <p class="notice" role="alert">
        {shown?.refusal}
      </p>
    </div>
  );
}

interface FileProps {
  label: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileField({ label, multiple, onFiles }: FileProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="file"
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          // So that choosing the same file again, once it is corrected, counts as a change.
          input.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}

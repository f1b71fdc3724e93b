import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface EntryProps {
  label: string;
  value: string;
  type?: "number" | "date" | "text";
  placeholder?: string;
  onChange: (text: string) => void;
}

/** It reports its text once that is entered, and a redraw leaves half-typed text alone. */
export function Entry({ label, value, type, placeholder, onChange }: EntryProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  return (
    <label class="field">
      {label}
      <input
        ref={input}
        type={type as "number"}
        step={type === "number" ? "any" : undefined}
        placeholder={placeholder}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface NumberProps extends Pick<EntryProps, "label" | "placeholder"> {
  value: number | undefined;
  onChange: (value: number | undefined) => void;
}

export function NumberEntry({ value, onChange, ...entry }: NumberProps): JSX.Element {
  return (
    <Entry
      {...entry}
      type="number"
      value={String(value ?? "")}
      onChange={(text) => onChange(text === "" ? undefined : Number(text))}
    />
  );
}

interface ToggleProps {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}

export function Toggle({ label, value, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface MenuProps<T> {
  name: string;
  value: T;
  options: (readonly [T, string])[];
  onChange: (value: T) => void;
}

/** A menu whose name is heard but not seen. Its values may be numbers. */
export function Menu<T extends string | number>(props: MenuProps<T>): JSX.Element {
  const { name, value, options, onChange } = props;
  return (
    <select
      aria-label={name}
      value={String(value)}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
    >
      {options.map(([option, text]) => (
        <option key={option} value={String(option)}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A small button that removes something. */
export function Remove({ name, onPress }: { name: string; onPress: () => void }): JSX.Element {
  return (
    <button type="button" class="remove" aria-label={name} title={name} onClick={onPress}>
      ×
    </button>
  );
}

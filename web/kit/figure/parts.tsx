import type { ComponentChildren, JSX } from "preact";
import { type Color, type Formattable, format } from "../../marks/index.ts";

/** The row of controls under a figure. */
export function Controls({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="controls">{children}</div>;
}

interface ActionProps {
  label: string;
  onPress: () => void;
  /** The one action that the figure invites. */
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
}

export function Action({ label, onPress, primary, pressed, disabled }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onPress}
    >
      {label}
    </button>
  );
}

interface Readout {
  label: string;
  value: Formattable;
  color?: Color;
  digits?: number;
}

/** The few numbers that a figure is about. */
export function Readouts({ items }: { items: Readout[] }): JSX.Element {
  return (
    <dl class="readouts">
      {items.map(({ label, value, color = "data", digits }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class={`c-${color}`}>{format(value, digits)}</dd>
        </div>
      ))}
    </dl>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { type Color, type Formattable, format } from "../../marks/index.ts";
import { useExperiment } from "../context.ts";
import { Given, Solution } from "./concealment.tsx";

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

/** It may jump to the answer, so it goes with a hidden solution, unless it is one of a choice. */
export function Action({ label, onPress, primary, pressed, disabled }: ActionProps): JSX.Element {
  const Secrecy = pressed === undefined || primary ? Solution : Given;
  return (
    <Secrecy>
      <button
        type="button"
        class={primary ? "primary" : undefined}
        aria-pressed={pressed}
        disabled={disabled}
        onClick={onPress}
      >
        {label}
      </button>
    </Secrecy>
  );
}

/** One of the lesson's quantities, or any other value. */
type Readout = ({ quantity: string } | { label: string; value: Formattable }) & {
  color?: Color;
  digits?: number;
};

function Entry(item: Readout): JSX.Element {
  const { numbers, t } = useExperiment();
  const isDeclared = "quantity" in item;
  const label = isDeclared ? t(`quantity.${item.quantity}`) : item.label;
  const value = format(isDeclared ? numbers[item.quantity] : item.value, item.digits);
  const entry = (
    <div>
      <dt>{label}</dt>
      <dd class={`c-${item.color ?? "data"}`}>{value}</dd>
    </div>
  );
  // A quantity is already withheld where it must be.
  return isDeclared ? <Given>{entry}</Given> : entry;
}

/** The few numbers that a figure is about. */
export function Readouts({ items }: { items: Readout[] }): JSX.Element {
  return (
    <dl class="readouts">
      {items.map((item, i) => (
        <Entry key={i} {...item} />
      ))}
    </dl>
  );
}

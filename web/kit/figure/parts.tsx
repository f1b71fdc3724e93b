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

interface Look {
  color?: Color;
  digits?: number;
}

type Labelled = Look & { label: string; value: Formattable };
type Declared = Look & { quantity: string };

function Readout({ label, value, color = "data", digits }: Labelled): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd class={`c-${color}`}>{format(value, digits)}</dd>
    </div>
  );
}

/** One of the lesson's quantities, which is already withheld where it must be. */
function QuantityReadout({ quantity, ...look }: Declared): JSX.Element {
  const { numbers, t } = useExperiment();
  return (
    <Given>
      <Readout label={t(`quantity.${quantity}`)} value={numbers[quantity]} {...look} />
    </Given>
  );
}

/** The few numbers that a figure is about. */
export function Readouts({ items }: { items: (Labelled | Declared)[] }): JSX.Element {
  return (
    <dl class="readouts">
      {items.map((item, i) =>
        "quantity" in item ? <QuantityReadout key={i} {...item} /> : <Readout key={i} {...item} />,
      )}
    </dl>
  );
}

import type { JSX } from "preact";
import { useExperiment } from "../context.ts";
import { Action } from "./parts.tsx";
import { Slider, type SliderOptions } from "./slider.tsx";
import { Transport, type TransportOptions } from "./transport.tsx";

export interface ControlOptions extends SliderOptions, Partial<TransportOptions> {
  /** Further fields to set along with this one, such as a step to rewind. */
  also?: Record<string, unknown>;
}

type Props = ControlOptions & { name: string };

function Input({ name, also, ...options }: Props): JSX.Element {
  const { lesson, state, change, t } = useExperiment();
  const { spec } = lesson.state[name];
  const onChange = (value: unknown): boolean => change({ ...also, [name]: value });
  const shared = { label: t(name), value: state[name] as number, onChange };

  switch (spec.kind) {
    case "slider":
      return <Slider {...shared} {...options} spec={spec} />;
    case "steps":
      return <Transport {...shared} last={0} {...options} />;
    case "toggle":
      return (
        <label class="toggle">
          <input
            type="checkbox"
            checked={Boolean(state[name])}
            onChange={() => onChange(!state[name])}
          />
          {t(name)}
        </label>
      );
    case "choice":
      return (
        <fieldset class="choice">
          <legend>{t(name)}</legend>
          {spec.options.map((option) => (
            <Action
              key={option}
              label={t(`${name}.${option}`)}
              pressed={state[name] === option}
              onPress={() => onChange(option)}
            />
          ))}
        </fieldset>
      );
    default:
      throw new Error(`The field "${name}" has no control.`);
  }
}

export function Control(props: Props): JSX.Element | null {
  const { hidden, locked } = useExperiment();
  if (hidden.includes(props.name)) return null;
  if (!locked.includes(props.name)) return <Input {...props} />;
  return (
    <fieldset class="locked" disabled>
      <Input {...props} />
    </fieldset>
  );
}

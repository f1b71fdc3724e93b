import type { JSX } from "preact";
import { format } from "../../marks/index.ts";
import { useExperiment } from "../context.ts";
import { declared, isWithheld } from "../quantities.ts";
import { Given, maskNumbers } from "./concealment.tsx";
import type { ControlOptions } from "./control-options.ts";
import { Action } from "./parts.tsx";
import { Slider } from "./slider.tsx";
import { Transport } from "./transport.tsx";

type Props = ControlOptions & { name: string };

function useShown({ shown }: Props): string | undefined {
  const { concealment } = useExperiment();
  if (shown === undefined) return undefined;
  const { value, secrecy } = declared(shown);
  return isWithheld(secrecy, concealment) ? maskNumbers(format(value)) : format(value);
}

function Input(props: Props): JSX.Element {
  const { name, also, marks, last = 0 } = props;
  const { lesson, state, change, concealment, t } = useExperiment();
  const shown = useShown(props);
  const { spec } = lesson.state[name];
  const onChange = (value: unknown): boolean => change({ ...also, [name]: value });
  const shared = { label: t(name), value: state[name] as number, shown, onChange };

  switch (spec.kind) {
    case "slider":
      return <Slider {...shared} spec={spec} marks={concealment === "nothing" ? marks : []} />;
    case "steps":
      return <Transport {...shared} last={last} />;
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
  const input = <Input {...props} />;
  return (
    <Given>
      {locked.includes(props.name) ? (
        <fieldset class="locked" disabled>
          {input}
        </fieldset>
      ) : (
        input
      )}
    </Given>
  );
}

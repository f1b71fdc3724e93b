import type { JSX } from "preact";
import { clamp, format } from "../../marks/index.ts";
import type { SliderSpec } from "../fields.ts";
import type { SliderMark } from "./control-options.ts";
import { RangeInput } from "./range-input.tsx";

interface Props {
  marks?: SliderMark[];
  shown?: string;
  label: string;
  value: number;
  spec: SliderSpec;
  onChange: (value: number) => void;
}

const LOG_POSITIONS = 200;

export function Slider({ label, value, spec, marks = [], shown, onChange }: Props): JSX.Element {
  const { range, log } = spec;
  const [min, max] = range;
  const shareOf = (at: number): number =>
    log ? Math.log(at / min) / Math.log(max / min) : (at - min) / (max - min);
  const step = spec.step ?? 10 ** Math.floor(Math.log10((max - min) / 50));
  const track = log
    ? { min: 0, max: LOG_POSITIONS, value: Math.round(LOG_POSITIONS * shareOf(value)) }
    : { min, max, step, value };
  const valueAt = (position: number): number => {
    if (!log) return position;
    return clamp(Number((min * (max / min) ** (position / LOG_POSITIONS)).toPrecision(3)), range);
  };
  const text = shown ?? format(value, 4);
  const inRange = marks.filter(({ at }) => at >= min && at <= max);
  return (
    <div class="slider">
      <label>
        <span>{label}</span> <b>{text}</b>
        <RangeInput
          {...track}
          aria-label={label}
          aria-valuetext={text}
          onSlide={(position) => onChange(valueAt(position))}
        />
      </label>
      {marks.length > 0 && (
        <div class="slider-marks">
          {inRange.map((mark) => (
            <button
              key={mark.label}
              type="button"
              style={{ "--at": `${(100 * shareOf(mark.at)).toFixed(1)}%` }}
              onClick={() => onChange(mark.at)}
            >
              {mark.label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

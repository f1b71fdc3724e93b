import type { ComponentProps, JSX } from "preact";
import { useRef } from "preact/hooks";
import { intentOf } from "../../marks/dragging.ts";

type Props = Pick<
  ComponentProps<"input">,
  "aria-label" | "aria-valuetext" | "min" | "max" | "step"
> & {
  value: number;
  onSlide: (position: number) => void;
};

/** A browser moves the thumb as soon as a finger lands, even one that goes on to scroll the page. */
export function RangeInput({ value, onSlide, ...attributes }: Props): JSX.Element {
  const landing = useRef<PointerEvent | null>(null);
  const slide = (input: HTMLInputElement): void => {
    landing.current = null;
    if (input.valueAsNumber !== value) onSlide(input.valueAsNumber);
  };
  return (
    <input
      type="range"
      value={value}
      {...attributes}
      onInput={({ currentTarget }) => landing.current ?? onSlide(currentTarget.valueAsNumber)}
      onPointerDown={(event) => {
        landing.current = event.pointerType === "touch" ? event : null;
      }}
      onPointerMove={(event) => {
        if (landing.current && intentOf(landing.current, event) === "drag")
          slide(event.currentTarget);
      }}
      onPointerUp={({ currentTarget }) => landing.current && slide(currentTarget)}
      onTouchEnd={({ currentTarget }) => {
        if (landing.current) currentTarget.valueAsNumber = value;
        landing.current = null;
      }}
    />
  );
}

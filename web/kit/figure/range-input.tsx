import type { ComponentProps, JSX } from "preact";
import { useRef } from "preact/hooks";

type Props = Pick<
  ComponentProps<"input">,
  "aria-label" | "aria-valuetext" | "min" | "max" | "step"
> & {
  value: number;
  onSlide: (position: number) => void;
};

const DECISIVE_PIXELS = 6;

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
        if (!landing.current) return;
        const across = Math.abs(event.clientX - landing.current.clientX);
        const up = Math.abs(event.clientY - landing.current.clientY);
        if (across > Math.max(up, DECISIVE_PIXELS)) slide(event.currentTarget);
      }}
      onPointerUp={({ currentTarget }) => landing.current && slide(currentTarget)}
      onTouchEnd={({ currentTarget }) => {
        if (landing.current) currentTarget.valueAsNumber = value;
        landing.current = null;
      }}
    />
  );
}

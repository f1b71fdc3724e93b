import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Point, useFrame } from "../../../marks/index.ts";

export interface Angles {
  turn: number;
  tilt: number;
}

interface Props extends Angles {
  onOrbit: (angles: Angles) => void;
}

const DEGREES_PER_PIXEL = 0.5;

/** Dragging the chart's background moves the camera. Draw it before any handle. */
export function Orbit({ turn, tilt, onOrbit }: Props): JSX.Element {
  const frame = useFrame();
  const drag = useRef<(Angles & { from: Point; isSideways?: boolean }) | null>(null);

  function start(event: PointerEvent): void {
    if (event.button !== 0) return;
    drag.current = { turn, tilt, from: frame.locate(event) };
    (event.target as Element).setPointerCapture(event.pointerId);
  }

  function follow(event: PointerEvent): void {
    if (!drag.current) return;
    const [x, y] = frame.locate(event);
    const [across, down] = [x - drag.current.from[0], y - drag.current.from[1]];
    drag.current.isSideways ??= Math.abs(across) > Math.abs(down);
    const turned = drag.current.turn - DEGREES_PER_PIXEL * across;
    onOrbit({
      turn: turned - 360 * Math.round(turned / 360),
      tilt: drag.current.tilt + DEGREES_PER_PIXEL * down,
    });
  }

  return (
    <rect
      class="ground"
      style={{ cursor: "move" }}
      width={frame.width}
      height={frame.height}
      onPointerDown={start}
      onPointerMove={follow}
      onLostPointerCapture={() => {
        drag.current = null;
      }}
      // A swipe that starts sideways orbits; one that starts up or down still scrolls the page.
      onTouchMove={(event) => drag.current?.isSideways && event.preventDefault()}
    />
  );
}

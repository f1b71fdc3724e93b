import type { JSX } from "preact";
import { pixelOf } from "./dragging.ts";
import { useFrame } from "./frame.ts";
import { clamp, type Point } from "./geometry.ts";

interface Props {
  at: Point;
  name?: string;
  onPress: () => void;
}

const REACH = 40;

/** A ring round a tapped point, and beside it a button that removes the point. */
export function Remover({ at, name, onPress }: Props): JSX.Element {
  const frame = useFrame();
  const [x, y] = pixelOf(frame, at);
  const place = [clamp(x, [14, frame.width - 14]), y < REACH + 14 ? y + REACH : y - REACH];
  return (
    <>
      <circle class="stroke hollow c-data" cx={x} cy={y} r={11} />
      <g
        class="remover"
        role="button"
        tabindex={-1}
        aria-label={name}
        transform={`translate(${place})`}
        onClick={onPress}
      >
        <circle r={22} fill="transparent" />
        <circle class="disc" r={13} />
        <path d="M-5,-5l10,10m0,-10l-10,10" />
      </g>
    </>
  );
}

import { ticks } from "d3-array";
import type { JSX } from "preact";
import { format } from "./format.ts";
import { type Scale, useFrame } from "./frame.ts";

/** Where an axis is marked, each place with an optional text in place of its number. */
export type Ticks = readonly (number | readonly [number, string])[];

function defaultTicks({ domain, isLog }: Scale, count: number): number[] {
  if (!isLog) return ticks(domain[0], domain[1], count);
  const exponents = ticks(Math.log10(domain[0]), Math.log10(domain[1]), count);
  return exponents.filter(Number.isInteger).map((exponent) => Number(`1e${exponent}`));
}

function marks(scale: Scale, count: number, given?: Ticks): [number, string][] {
  const [from, to] = scale.domain.map(scale);
  const isOnAxis = ([at]: [number, string]): boolean => (at - from) * (at - to) <= 0;
  const all = (given ?? defaultTicks(scale, Math.max(count, 3))).map((tick): [number, string] =>
    typeof tick === "number" ? [scale(tick), format(tick, 4)] : [scale(tick[0]), tick[1]],
  );
  return all.filter(isOnAxis);
}

/** Every second or third mark, if the texts would touch. A digit is about 7 px wide. */
function uncrowded(all: [number, string][]): [number, string][] {
  const longest = Math.max(...all.map(([, text]) => text.length));
  const isNumeric = all.length > 3 && all.every(([, text]) => /^−?\d/.test(text));
  const gap = isNumeric && longest > 3 ? Math.abs(all[1][0] - all[0][0]) : Infinity;
  const stride = Math.ceil((7 * longest + 6) / gap) || 1;
  return all.filter((_, k) => k % stride === 0);
}

export interface AxesProps {
  xLabel?: string;
  yLabel?: string;
  xTicks?: Ticks;
  yTicks?: Ticks;
}

export function Axes({ xLabel, yLabel, xTicks, yTicks }: AxesProps): JSX.Element {
  const { x, y, width, height } = useFrame();
  const across = uncrowded(marks(x, width / 90, xTicks));
  const up = marks(y, height / 70, yTicks);
  // Long numbers fill the margin, so the axis's name moves inside.
  const isMarginFull = up.some(([, text]) => /[−\d.]{6}|×/.test(text));
  const grid = [
    ...across.map(([at]) => `M${at},0V${height}`),
    ...up.map(([at]) => `M0,${at}H${width}`),
  ];
  return (
    <g class="axes">
      <path class="grid" d={grid.join("")} />
      <path class="spine" d={`M0,0V${height}H${width}`} />
      <g text-anchor="middle">
        {across.map(([at, text]) => (
          <text key={at} x={at} y={height + 15}>
            {text}
          </text>
        ))}
        <text class="axis-name" x={width / 2} y={height + 33}>
          {xLabel}
        </text>
        <text class="axis-name" transform="rotate(-90)" x={-height / 2} y={isMarginFull ? 14 : -38}>
          {yLabel}
        </text>
      </g>
      <g text-anchor="end">
        {up.map(([at, text]) => (
          <text key={at} x={-5} y={at + 4}>
            {text}
          </text>
        ))}
      </g>
    </g>
  );
}

import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Arrow,
  Band,
  Curve,
  clamp,
  classColor,
  format,
  Label,
  type Point,
  Points,
  type Range,
  Rule,
  useFrame,
  zip,
} from "../../../marks/index.ts";
import { HEIGHTS, heightOf, type ScaleName } from "./axis.ts";
import { type Scales, SIZES, XS } from "./population.ts";

/** Cases wait here once their end of the axis has gone out of sight. */
const IN_VIEW: Range = [HEIGHTS[0] + 0.12, HEIGHTS[1] - 0.08];

interface EndsProps {
  scale: number;
  cases: Point[];
  /** The density of each class. */
  bells: number[][];
}

/** The heights at which the cases of each class are drawn. */
export function rowHeights(scale: number): number[] {
  return [0, 1].map((p) => clamp(heightOf(p, scale), IN_VIEW));
}

/** The floor p = 0 with the benign cases, and the ceiling p = 1 with the malignant ones. */
export function Ends({ scale, cases, bells }: EndsProps): JSX.Element {
  const t = useT();
  const ends = [0, 1].map((p) => heightOf(p, scale));
  const rows = rowHeights(scale);
  const isInfinite = [scale === 2, scale >= 1];
  return (
    <g>
      {bells.map((bell, label) => (
        <Curve
          key={label}
          points={zip(
            XS,
            bell.map((density) => rows[label] + (label ? -0.7 : 0.7) * density),
          )}
          baseline={rows[label]}
          color={classColor(label)}
          fill={0.12}
          width={0}
        />
      ))}
      <Band y={[-9, ends[0]]} />
      <Band y={[ends[1], 9]} />
      {ends.map((end, p) => (
        <g key={p}>
          <Rule y={end} color="data" />
          <Label
            at={[SIZES[0], clamp(end, IN_VIEW)]}
            text={t(`${p ? "ceiling" : "floor"}.${isInfinite[p] ? "gone" : "here"}`)}
            side={p ? "above" : "below"}
            color="muted"
          />
        </g>
      ))}
      <Points
        points={cases.map(([x, label]) => [x, rows[label]])}
        labels={cases.map(([, label]) => label)}
        opacity={0.65}
      />
    </g>
  );
}

/** What the step from entry i to the next does, in the terms that suit each scale. */
function effectOf(values: number[], i: number, name: ScaleName): string {
  if (name === "odds") return `×${format(values[i + 1] / values[i])}`;
  const gain = values[i + 1] - values[i];
  const rounded = name === "probability" ? gain.toFixed(2) : format(gain);
  return gain < 0 ? rounded.replace("-", "−") : `+${rounded}`;
}

interface StairsProps {
  /** Sizes one unit apart, and the model at each. */
  sizes: number[];
  stairs: Scales;
  /** The size at which the marked step starts. */
  cursor: number;
  scale: number;
  name: ScaleName;
}

/** Equal steps in size, each with what it does to the model's belief. */
export function Stairs({ sizes, stairs, cursor, scale, name }: StairsProps): JSX.Element {
  const { y } = useFrame();
  const heights = stairs.probability.map((p) => heightOf(p, scale));
  function stair(from: number, i: number): JSX.Element | null {
    const [foot, top] = [heights[i], heights[i + 1]];
    const [low, high] = [foot, top].map((height) => clamp(height, IN_VIEW));
    if (low === high && low !== foot) return null;
    const isMarked = from === cursor;
    const color = isMarked ? "data" : "muted";
    const corner: Point = [from + 1, foot];
    const hasRoom = isMarked || Math.abs(y(high) - y(low)) > 16;
    return (
      <g key={i}>
        <Curve points={[[from, foot], corner]} color={color} width={1.2} />
        <Arrow from={corner} to={[from + 1, top]} color={color} width={isMarked ? 2.5 : 1.2} />
        {hasRoom && (
          <Label
            at={[from + 1, (2 * low + high) / 3]}
            text={effectOf(stairs[name], i, name)}
            side="right"
            gap={5}
            color={color}
            size={isMarked ? 16 : 13}
          />
        )}
      </g>
    );
  }
  return <g>{sizes.slice(0, -1).map(stair)}</g>;
}

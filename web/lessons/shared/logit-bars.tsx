import type { ComponentChildren, JSX } from "preact";
import {
  Bars,
  Chart,
  classColor,
  format,
  Handle,
  Label,
  type Range,
  Rule,
} from "../../marks/index.ts";

interface ChartProps {
  title: string;
  /** One for each class. Class k stands at x = k. */
  names: readonly string[];
  y: Range;
  yLabel: string;
  yTicks?: readonly (number | readonly [number, string])[];
  height: number;
  children: ComponentChildren;
}

/** A chart with a column for each class. */
export function ClassChart({ names, children, ...chart }: ChartProps): JSX.Element {
  const xTicks = names.map((name, k) => [k, name] as const);
  return (
    <Chart {...chart} x={[-0.55, names.length - 0.45]} xTicks={xTicks}>
      <Rule y={0} />
      {children}
    </Chart>
  );
}

interface BarsProps {
  values: readonly number[];
  /** What to write at the end of each bar, in place of its value. */
  texts?: readonly string[];
  /** Bars alone, for a chart too narrow for text. */
  plain?: boolean;
  /** Pixels between the end of a bar and its text. */
  gap?: number;
  opacity?: number;
}

/** A bar for each class, in the class's colour, with its value at its end. */
export function ClassBars(props: BarsProps): JSX.Element {
  const { values, texts, plain, gap = 4, opacity = 0.55 } = props;
  return (
    <g>
      {values.map((value, k) => (
        <g key={k}>
          <Bars points={[[k, value]]} thickness={0.55} color={classColor(k)} opacity={opacity} />
          {!plain && (
            <Label
              at={[k, value]}
              text={texts?.[k] ?? format(value)}
              side={value < 0 ? "below" : "above"}
              gap={gap}
              color={classColor(k)}
            />
          )}
        </g>
      ))}
    </g>
  );
}

export type Logits = readonly [number, number, number];

interface LogitProps extends Pick<BarsProps, "texts"> {
  values: Logits;
  /** Of each bar's knob, for screen readers. */
  names: readonly string[];
  onMove: (values: Logits) => void;
}

/** Three class scores as bars that the reader drags up and down. */
export function LogitBars({ values, texts, names, onMove }: LogitProps): JSX.Element {
  function move(k: number, to: number): void {
    const moved: [number, number, number] = [...values];
    moved[k] = to;
    onMove(moved);
  }
  return (
    <g>
      <ClassBars values={values} texts={texts} gap={14} />
      {values.map((value, k) => (
        <Handle
          key={k}
          at={[k, value]}
          axis="y"
          snap={0.1}
          name={names[k]}
          color={classColor(k)}
          onMove={([, to]) => move(k, to)}
        />
      ))}
    </g>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useT } from "../../../kit/index.ts";
import {
  Arrow,
  along,
  Chart,
  Contours,
  Curve,
  classColor,
  Handle,
  Label,
  linspace,
  type Point,
  percent,
  Segments,
  Shade,
} from "../../../marks/index.ts";
import { type Descent, DIRECTIONS, type LossName, type Terrain } from "./terrain.ts";

const LOOKS = {
  crossEntropy: { color: "loss", levels: linspace([0.5, 11.5], 9) },
  squared: { color: "rival", levels: linspace([0.05, 0.95], 9) },
} as const;
const ORIGIN: Point = [0, 0];

/** The loss as a map, deeper where it is higher, with an arrow downhill at each place. */
function Slopes({ name, terrain }: { name: LossName; terrain: Terrain }): JSX.Element {
  return useMemo(() => {
    const { color } = LOOKS[name];
    // Far out, cross-entropy grows in proportion to the distance.
    const levels = LOOKS[name].levels.map(
      (level) => level * (name === "squared" ? 1 : terrain.zoom),
    );
    const borders = DIRECTIONS.map((direction) => along(ORIGIN, direction, -12 * terrain.zoom));
    return (
      <g>
        <Shade of={terrain.surface} {...{ levels, color }} opacity={0.028} />
        <Contours of={terrain.surface} {...{ levels, color }} opacity={0.18} />
        <Segments from={borders.map(() => ORIGIN)} to={borders} color="muted" width={1} dashed />
        {terrain.steps.map(([from, to], i) => (
          <Arrow key={i} {...{ from, to, color }} width={1.2} opacity={0.7} />
        ))}
      </g>
    );
  }, [name, terrain]);
}

interface Props extends Descent {
  name: LossName;
  terrain: Terrain;
  classNames: string[];
  onMove: (place: Point) => void;
  children?: ComponentChildren;
}

/** One loss over the plane of logits, and its descent from the reader's logits. */
export function TerrainPanel(props: Props): JSX.Element {
  const { name, terrain, classNames, path, probability, onMove } = props;
  const t = useT();
  const [start, end] = [path[0], path[path.length - 1]];
  // The two labels face away from each other, and the end's clears the knob if the trail is short.
  const climbs = end[1] >= start[1];
  const isShort = Math.abs(end[1] - start[1]) < terrain.zoom;
  return (
    <Chart title={t(name)} x={terrain.side} y={terrain.side} height={370} equal bare>
      <Slopes {...{ name, terrain }} />
      {DIRECTIONS.map(([across, up], k) => (
        <Label
          key={k}
          at={[7 * terrain.zoom * across, 13 * terrain.zoom * up]}
          text={classNames[k]}
          side="centre"
          color={classColor(k)}
          size={14}
        />
      ))}
      {props.children}
      <Curve points={path} width={2.5} dots />
      <Label
        at={end}
        text={t("arrives", { p: percent(probability) })}
        side={climbs ? "above" : "below"}
        gap={isShort ? 15 : 6}
        color="model"
      />
      <Handle
        at={start}
        name={t("field.logits")}
        label="z"
        side={climbs ? "below" : "above"}
        onMove={onMove}
      />
    </Chart>
  );
}

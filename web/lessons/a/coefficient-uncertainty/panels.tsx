import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Harmless, Solution, useT } from "../../../kit/index.ts";
import {
  Band,
  Chart,
  clamp,
  Ellipse,
  Handle,
  Label,
  Line,
  type Point,
  Points,
  percent,
  type Range,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import { Cloud } from "./cloud.tsx";
import { AREA, BEDROOMS, type Draw, type Redrawn } from "./redraws.ts";

const HEIGHT = 215;
const AREAS: Range = [0.088, 0.152];
const ROOMS: Range = [-12, 28];
/** How many intervals are on show at a time. */
const BATCH = 100;

interface Props {
  of: Redrawn;
  opened: Draw;
  onOpen: (index: number) => void;
}

export function OpenedSample(props: Omit<Props, "onOpen"> & { points: Point[] }): JSX.Element {
  const { of, opened, points } = props;
  const t = useT();
  const truth = of.houses.truth[BEDROOMS];
  const slope = opened.point[1];
  const isLower = slope < truth;
  return (
    <Chart
      title={t("sample", { n: opened.index + 1 })}
      x={[-3.4, 3.4]}
      y={[-120, 120]}
      xLabel={t("extraRooms")}
      yLabel={t("extraPrice")}
      height={HEIGHT}
    >
      <Points points={points} color="muted" radius={2} opacity={0.6} />
      <Line coefficients={[0, truth]} color="best" width={1.5} dashed />
      <Line coefficients={[0, slope]} width={2.5} />
      <Label
        at={[3.2, 3.2 * truth]}
        text={t("truth", { weight: truth })}
        side={isLower ? "above" : "below"}
        color="best"
      />
      <Harmless>
        <Label
          at={[3.2, 3.2 * slope]}
          text={t("fitted", { weight: slope })}
          side={isLower ? "below" : "above"}
          color="model"
        />
      </Harmless>
    </Chart>
  );
}

export function Estimates({ of, opened, onOpen }: Props): JSX.Element {
  const t = useT();
  const truth: Point = [of.houses.truth[AREA], of.houses.truth[BEDROOMS]];

  const isByKey = useRef(false);

  function openNearest([x, y]: Point): void {
    // The chart is about twice as wide as it is tall.
    const distances = of.draws.map(({ point }) => {
      const across = (2 * (point[0] - x)) / (AREAS[1] - AREAS[0]);
      return Math.hypot(across, (point[1] - y) / (ROOMS[1] - ROOMS[0]));
    });
    // An arrow key must leave the opened dot, even if that is still the nearest.
    if (isByKey.current) distances[opened.index] = Infinity;
    isByKey.current = false;
    onOpen(distances.indexOf(Math.min(...distances)));
  }

  return (
    <Chart
      title={t("estimates")}
      x={AREAS}
      y={ROOMS}
      xTicks={[0.1, 0.12, 0.14]}
      xLabel={t("area")}
      yLabel={t("bedrooms")}
      height={HEIGHT}
      onPress={openNearest}
    >
      <Band y={[ROOMS[0], 0]} color="loss" opacity={0.07} />
      <Label at={[AREAS[0], -3]} text={t("wrongSign")} side="right" color="loss" />
      <Solution>
        <Cloud draws={of.draws} />
      </Solution>
      <Ellipse centre={truth} {...of.ellipse} color="best" width={1.5} />
      <Label at={[AREAS[1], 22]} text={t("ellipse")} side="left" color="best" />
      <Points points={[truth]} color="best" radius={5} />
      <g
        onKeyDownCapture={({ key }) => {
          isByKey.current = key.startsWith("Arrow");
        }}
      >
        <Handle at={opened.point} name={t("opened")} onMove={openNearest} />
      </g>
    </Chart>
  );
}

/** The lower and upper ends of these samples' intervals for the bedroom weight. */
function ends(draws: Draw[]): { from: Point[]; to: Point[] } {
  return {
    from: draws.map(({ index, interval }) => [index + 1, interval[0]]),
    to: draws.map(({ index, interval }) => [index + 1, interval[1]]),
  };
}

/** The intervals of the hundred samples around the opened one, in the order they were drawn. */
export function Intervals({ of, opened, onOpen }: Props): JSX.Element {
  const t = useT();
  const truth = of.houses.truth[BEDROOMS];
  const first = BATCH * Math.floor(opened.index / BATCH);
  const batch = of.draws.slice(first, first + BATCH);
  const misses = batch.filter(({ interval }) => interval[0] > truth || interval[1] < truth);
  const open = ([number]: Point): void =>
    onOpen(clamp(Math.round(number) - 1, [first, first + BATCH - 1]));
  return (
    <Chart
      title={t("intervals", { share: percent(of.coverage[BEDROOMS]) })}
      x={[first - 1.5, first + BATCH + 2.5]}
      y={[-15, 40]}
      xTicks={[first + 1, first + BATCH / 2, first + BATCH]}
      yTicks={[0, 10, 20]}
      yLabel={t("bedrooms")}
      height={125}
      onPress={open}
    >
      <Segments {...ends(batch)} color="muted" />
      <Solution>
        <Segments {...ends(misses)} width={2.5} />
      </Solution>
      <Rule y={truth} color="best" width={1.5} />
      <Segments {...ends([opened])} color="model" width={3} />
      <Label
        at={[first + BATCH, 36]}
        text={t("misses", { n: misses.length })}
        side="left"
        color="loss"
      />
      <Handle
        at={[opened.index + 1, opened.point[1]]}
        axis="x"
        snap={1}
        name={t("number")}
        onMove={open}
      />
    </Chart>
  );
}

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Harmless, Solution, type Translate, useT } from "../../../kit/index.ts";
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
  Rule,
  Segments,
} from "../../../marks/index.ts";
import { carried } from "../../shared/stretched.ts";
import { Cloud } from "./cloud.tsx";
import { AREA, BEDROOMS, type Draw, type Redrawn } from "./redraws.ts";

const HEIGHT = 215;
/** How many intervals are on show at a time. */
const BATCH = 100;

interface Props {
  of: Redrawn;
  opened: Draw;
  onOpen: (index: number) => void;
}

/** A string about houses, or its counterpart for the reader's rows. */
function useWords({ data }: Redrawn): Translate {
  const t = useT();
  return (key, values) => t(data.isOwn ? `own.${key}` : key, values);
}

export function OpenedSample(props: Omit<Props, "onOpen"> & { points: Point[] }): JSX.Element {
  const { of, opened, points } = props;
  const t = useT();
  const truth = of.houses.truth[BEDROOMS];
  const slope = opened.point[1];
  const isLower = slope < truth;
  const words = useWords(of);
  const end = 0.94 * of.axes.extraRooms[1];
  return (
    <Chart
      title={words("sample", { n: opened.index + 1 })}
      x={of.axes.extraRooms}
      y={of.axes.extraPrice}
      xLabel={words("extraRooms")}
      yLabel={words("extraPrice")}
      height={HEIGHT}
    >
      <Points points={points} color="muted" radius={2} opacity={0.6} />
      <Line coefficients={[0, truth]} color="best" width={1.5} dashed />
      <Line coefficients={[0, slope]} width={2.5} />
      <Label
        at={[end, end * truth]}
        text={t("truth", { weight: truth })}
        side={isLower ? "above" : "below"}
        color="best"
      />
      <Harmless>
        <Label
          at={[end, end * slope]}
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
  const words = useWords(of);
  const { areas, rooms } = of.axes;
  const wrongEnd = rooms[truth[1] < 0 ? 1 : 0];
  const isByKey = useRef(false);

  function openNearest([x, y]: Point): void {
    // The chart is about twice as wide as it is tall.
    const distances = of.draws.map(({ point }) => {
      const across = (2 * (point[0] - x)) / (areas[1] - areas[0]);
      return Math.hypot(across, (point[1] - y) / (rooms[1] - rooms[0]));
    });
    // An arrow key must leave the opened dot, even if that is still the nearest.
    if (isByKey.current) distances[opened.index] = Infinity;
    isByKey.current = false;
    onOpen(distances.indexOf(Math.min(...distances)));
  }

  return (
    <Chart
      title={t("estimates")}
      x={areas}
      y={rooms}
      xTicks={of.data.isOwn ? undefined : [0.1, 0.12, 0.14]}
      xLabel={words("area")}
      yLabel={words("bedrooms")}
      height={HEIGHT}
      onPress={openNearest}
    >
      {wrongEnd * truth[1] < 0 && (
        <>
          <Band y={wrongEnd < 0 ? [wrongEnd, 0] : [0, wrongEnd]} color="loss" opacity={0.07} />
          <Label at={[areas[0], wrongEnd / 2]} text={t("wrongSign")} side="right" color="loss" />
        </>
      )}
      <Solution>
        <Cloud draws={of.draws} />
      </Solution>
      <Ellipse centre={truth} {...of.ellipse} color="best" width={1.5} />
      <Label
        at={[areas[1], carried(0.85, [0, 1], rooms)]}
        text={t("ellipse")}
        side="left"
        color="best"
      />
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
  const words = useWords(of);
  const first = BATCH * Math.floor(opened.index / BATCH);
  const batch = of.draws.slice(first, first + BATCH);
  const misses = batch.filter(({ interval }) => interval[0] > truth || interval[1] < truth);
  const open = ([number]: Point): void =>
    onOpen(clamp(Math.round(number) - 1, [first, first + BATCH - 1]));
  return (
    <Chart
      title={t("intervals", { share: percent(of.coverage[BEDROOMS]) })}
      x={[first - 1.5, first + BATCH + 2.5]}
      y={of.axes.intervals}
      xTicks={[first + 1, first + BATCH / 2, first + BATCH]}
      yTicks={of.data.isOwn ? undefined : [0, 10, 20]}
      xLabel={t("sampleAxis")}
      yLabel={words("bedrooms")}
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
        at={[first + BATCH, carried(0.93, [0, 1], of.axes.intervals)]}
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

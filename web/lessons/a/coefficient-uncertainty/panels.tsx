import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  Ellipse,
  Handle,
  Label,
  Line,
  type Point,
  Points,
  percent,
  type Range,
  Rule,
} from "../../../marks/index.ts";
import { Cloud, Stack } from "./crowds.tsx";
import { AREA, BEDROOMS, bedroomInterval, type Draw, type Redrawn, type Shown } from "./redraws.ts";

const HEIGHT = 280;
const AREAS: Range = [0.085, 0.155];
const ROOMS: Range = [-13, 30];
/** A stack of fewer intervals than this does not reach the top. */
const FEWEST_ROWS = 40;

interface Props {
  of: Redrawn;
  shown: Shown;
  opened: Draw;
  onOpen: (draw: Draw) => void;
}

export function Estimates({ of, shown, opened, onOpen }: Props): JSX.Element {
  const t = useT();
  const truth: Point = [of.houses.truth[AREA], of.houses.truth[BEDROOMS]];
  const [area, rooms] = opened.point;
  const radius = shown.all.length > 200 ? 1 : 2;

  function openNearest([x, y]: Point): void {
    const distance = ({ point }: Draw): number =>
      Math.hypot((point[0] - x) / (AREAS[1] - AREAS[0]), (point[1] - y) / (ROOMS[1] - ROOMS[0]));
    onOpen(shown.all.reduce((best, draw) => (distance(draw) < distance(best) ? draw : best)));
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
      <Band y={[ROOMS[0], 0]} opacity={0.09} />
      <Label at={[AREAS[0], -2]} text={t("wrongSign")} side="right" color="muted" />
      <Cloud draws={shown.covering} color="muted" radius={radius} />
      <Cloud draws={shown.tooLow} color="loss" radius={radius + 0.5} />
      <Cloud draws={shown.tooHigh} color="loss" radius={radius + 0.5} />
      <Ellipse centre={truth} {...of.ellipse} color="best" width={1.5} />
      <Label at={[AREAS[1], 27]} text={t("ellipse")} side="left" color="best" />
      <Points points={[truth]} color="best" radius={5} />
      <Curve points={[opened.lower, opened.upper].map((end) => [end[AREA], rooms])} width={1.5} />
      <Curve points={bedroomInterval(opened).map((end) => [area, end])} width={1.5} />
      <Handle at={opened.point} name={t("opened")} onMove={openNearest} />
    </Chart>
  );
}

export function Intervals({ of, shown, opened, onOpen }: Props): JSX.Element {
  const t = useT();
  const truth = of.houses.truth[BEDROOMS];
  const { tooLow, covering, tooHigh } = shown;
  const pile = [...tooLow, ...covering, ...tooHigh];
  const rows = Math.max(pile.length, FEWEST_ROWS);
  const share = (draws: Draw[]): string => percent(draws.length / pile.length);

  const place = pile.indexOf(opened) + 0.3;
  return (
    <Chart
      title={t("intervals")}
      x={[-18, 38]}
      y={[-0.02 * rows, 1.02 * rows]}
      xLabel={t("bedrooms")}
      yLabel={t("sorted")}
      height={HEIGHT}
      onPress={([, row]) => onOpen(pile[Math.max(Math.floor(row), 0)] ?? pile[pile.length - 1])}
    >
      <Stack draws={tooLow} base={0} color="loss" />
      <Stack draws={covering} base={tooLow.length} color="muted" opacity={0.5} />
      <Stack draws={tooHigh} base={tooLow.length + covering.length} color="loss" />
      <Rule x={truth} color="best" width={1.5} />
      <Curve points={bedroomInterval(opened).map((end) => [end, place])} width={2.5} />
      <Label
        at={[truth, 0]}
        text={t("tooLow", { share: share(tooLow) })}
        side="right"
        color="loss"
      />
      <Label at={[truth, pile.length / 2]} text={t("cover", { share: share(covering) })} />
      <Label
        at={[truth, pile.length]}
        text={t("tooHigh", { share: share(tooHigh) })}
        side="left"
        color="loss"
      />
    </Chart>
  );
}

interface SampleProps {
  points: Point[];
  draw: Draw;
  truth: number;
}

export function OpenedSample({ points, draw, truth }: SampleProps): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("sample", { n: draw.index + 1 })}
      x={[-3.2, 3.2]}
      y={[-130, 130]}
      xLabel={t("extraRooms")}
      yLabel={t("extraPrice")}
      height={HEIGHT}
    >
      <Points points={points} color="muted" radius={2} />
      <Line coefficients={[0, truth]} color="best" width={1.5} dashed />
      <Line coefficients={[0, draw.point[1]]} width={2.5} />
      <Label at={[2.8, 2.8 * truth]} text={t("truth")} color="best" />
      <Label at={[-2.8, -2.8 * draw.point[1]]} text={t("fitted")} color="model" />
    </Chart>
  );
}

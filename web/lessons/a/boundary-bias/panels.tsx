import type { JSX } from "preact";
import { Solution, useT } from "../../../kit/index.ts";
import {
  along,
  Band,
  Chart,
  type Color,
  Curve,
  clamp,
  Handle,
  Label,
  type Point,
  Points,
  type Range,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import type { Stretched } from "../../shared/stretched.ts";
import { type Both, QUERIES } from "./redraws.ts";

export const ACROSS: Range = [-0.27, 1.1];
/** Where the bell stands, under the data. */
export const STAND = { ground: -2.35, height: 0.8 };
const UP: Range = [STAND.ground, 1.6];
export const AXES = { y: UP, yTicks: [-1, 0, 1], height: 350 };

/** The margins that hold no examples. */
export function Outside(): JSX.Element {
  const t = useT();
  return (
    <g>
      <Band x={[ACROSS[0], 0]} opacity={0.08} />
      <Band x={[1, ACROSS[1]]} opacity={0.08} />
      <Label at={[ACROSS[0] / 2, STAND.ground]} text={t("empty")} color="muted" />
    </g>
  );
}

interface AttentionProps {
  query: number;
  outline: Point[];
  /** The top of each example's stem, on the bell. */
  tips: Point[];
  onQuery: (query: number) => void;
}

/** The bell, with a stem under it for each example: one row of an attention matrix. */
export function Attention({ query, outline, tips, onQuery }: AttentionProps): JSX.Element {
  const t = useT();
  const { ground, height } = STAND;
  const side = query < 0.55 ? "right" : "left";
  const flank: Point = [query + (side === "right" ? 0.19 : -0.19), ground + 0.3 * height];
  return (
    <g>
      <Rule x={query} />
      <Curve points={outline} baseline={ground} color="muted" fill={0.08} width={1.2} />
      <Segments from={tips.map(([x]) => [x, ground])} to={tips} color="data" opacity={0.7} />
      <Label at={flank} text={t("attention")} side={side} gap={0} />
      <Handle
        at={[query, ground + height]}
        axis="x"
        snap={0.01}
        name={t("query")}
        label={t("query")}
        side={side}
        onMove={([x]) => onQuery(x)}
      />
    </g>
  );
}

interface AnswersProps {
  query: number;
  tau: number;
  centre: Point;
  slope: number;
  /** The local line's prediction, and the right answer if it is known. */
  line: number;
  truth: number | null;
}

/** Two lines through the neighbours' centre, one flat and one tilted, each read at the query. */
export function Answers({ query, tau, centre, slope, line, truth }: AnswersProps): JSX.Element {
  const t = useT();
  const flat: Point = [query, centre[1]];
  const tilted: Point = [query, line];
  const reach = clamp(1.5 * tau, [0.06, 0.26]);
  const level = [-reach, reach].map((run) => along(flat, [1, 0], run));
  const sloping = [-reach, reach].map((run) => along(tilted, [1, slope], run));
  return (
    <g>
      <Curve points={sloping} color="rival" width={2.5} />
      <Curve points={level} width={2.5} />
      <Solution>
        {truth !== null && <Segments from={[[query, truth]]} to={[flat]} width={4} />}
      </Solution>
      <Points points={[centre]} shape="cross" />
      <Points points={[tilted]} color="rival" />
      <Points points={[flat]} color="model" />
      <Label at={level[0]} text={t("average")} side={slope > 0 ? "above" : "below"} color="model" />
      <Label at={sloping[0]} text={t("line")} side={slope > 0 ? "below" : "above"} color="rival" />
      {Math.abs(centre[0] - query) > 0.03 && (
        <Label at={along(centre, [0.015, -0.14])} text={t("centre")} side="right" gap={2} />
      )}
    </g>
  );
}

const GOLDEN = 0.618034;

/** An error beyond this waits here, hollow. */
const RIM = 1.15;

/** Errors scattered evenly across a column, so that they do not hide one another. */
function Swarm({
  errors,
  column,
  color,
}: {
  errors: number[];
  column: number;
  color: Color;
}): JSX.Element {
  const points = errors.map((error, i): Point => {
    const share = (0.5 + i * GOLDEN) % 1;
    return [column + 0.6 * (share - 0.5), clamp(error, [-RIM, RIM])];
  });
  const inside = points.filter(([, error]) => Math.abs(error) < RIM);
  const beyond = points.filter(([, error]) => Math.abs(error) === RIM);
  return (
    <g>
      <Points points={inside} color={color} radius={errors.length > 1 ? 2.3 : 5.5} opacity={0.8} />
      <Points points={beyond} color={color} radius={3} hollow />
    </g>
  );
}

interface SwarmsProps {
  title: string;
  /** Prediction minus truth. */
  errors: Both<number[]>;
}

/** How far each method misses at the query, in each of many samples. */
export function Swarms({ title, errors }: SwarmsProps): JSX.Element {
  const t = useT();
  const names = [t("average"), t("line")].map((name, column) => [column, name] as const);
  return (
    <Chart
      title={title}
      x={[-0.5, 1.5]}
      y={[-1.2, 1.2]}
      xTicks={names}
      yLabel={t("error")}
      height={AXES.height}
    >
      <Solution>
        <Swarm errors={errors.average} column={0} color="model" />
        <Swarm errors={errors.line} column={1} color="rival" />
      </Solution>
      <Rule y={0} color="best" width={1.5} dashed />
    </Chart>
  );
}

/** Where no truth is known to measure errors against: how far off centre each query's neighbours lie. */
export function Offsets({
  points,
  centres,
  place,
}: {
  points: Stretched;
  centres: number[];
  place: number;
}): JSX.Element {
  const t = useT();
  const offsets = QUERIES.map((query, i): Point => [query, (centres[i] - query) * points.units[0]]);
  const reach = 1.2 * Math.max(...offsets.map(([, offset]) => Math.abs(offset)));
  return (
    <Chart
      title={t("offCentre")}
      x={[-0.05, 1.05]}
      y={[-reach, reach]}
      xTicks={points.ticks.xTicks}
      xLabel={t("query")}
      yLabel={t("offset")}
      height={AXES.height}
    >
      <Rule y={0} />
      <Curve points={offsets} color="data" />
      <Points points={[offsets[place]]} shape="cross" />
    </Chart>
  );
}

import type { JSX } from "preact";
import { Harmless, useT } from "../../../kit/index.ts";
import {
  Chart,
  type Color,
  Curve,
  clipPolygon,
  format,
  Handle,
  Label,
  type Point,
  Rule,
} from "../../../marks/index.ts";
import { type Decisions, SCORES, type Scored } from "./scores.ts";

interface Props {
  outlines: Scored["outlines"];
  decisions: Decisions;
  prevalence: number;
  threshold: number;
  cheapest: number;
  onMove: (threshold: number) => void;
}

/** For the labels, as a share of the tallest bar. */
const ROOM = 0.22;

/** Positives stand on the axis and negatives hang from it, so the threshold cuts out the confusion matrix. */
export function Histograms(props: Props): JSX.Element {
  const { outlines, decisions, prevalence, threshold, cheapest, onMove } = props;
  const t = useT();
  const tallest = Math.max(...[...outlines.positive, ...outlines.negative].map(([, y]) => y));
  const [bottom, top] = [prevalence - 1 - ROOM, prevalence + ROOM];
  const histogram = (outline: Point[], weight: number, color: Color): JSX.Element => {
    const shape = outline.map(([x, y]): Point => [x, (weight * y) / tallest]);
    const side = Math.sign(weight);
    const mistakes = clipPolygon(shape, [side * threshold, -side, 0]);
    return (
      <>
        <Curve points={shape} closed color={color} fill={0.18} width={1} />
        <Curve points={mistakes} closed color={color} fill={0.75} width={0} />
      </>
    );
  };
  const cell = (name: "hits" | "misses" | "alarms" | "cleared", at: Point): JSX.Element => (
    <Label
      at={at}
      text={t(name, { count: format(Math.round(10 * decisions[name]) / 10, 4) })}
      color={at[1] > 0 ? "pos" : "neg"}
      side={at[0] > 0 ? "left" : "right"}
      gap={4}
      size={12}
    />
  );
  return (
    <Chart
      title={t("histograms")}
      x={SCORES}
      y={[bottom, top]}
      xLabel={t("score")}
      yTicks={[
        [top / 2, "y = 1"],
        [bottom / 2, "y = 0"],
      ]}
      height={210}
    >
      <Harmless>
        {histogram(outlines.positive, prevalence, "pos")}
        {histogram(outlines.negative, prevalence - 1, "neg")}
        <Rule x={cheapest} color="best" width={1.5} dashed />
        <Rule x={threshold} color="model" width={2} />
        {cell("misses", [SCORES[0], top])}
        {cell("hits", [SCORES[1], top])}
        {cell("cleared", [SCORES[0], bottom])}
        {cell("alarms", [SCORES[1], bottom])}
      </Harmless>
      <Handle
        at={[threshold, (top + bottom) / 2]}
        name={t("field.threshold")}
        axis="x"
        onMove={([x]) => onMove(x)}
      />
    </Chart>
  );
}

import { ticks } from "d3-array";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action, type Label as Level, type Translate } from "../../kit/index.ts";
import {
  Chart,
  type Color,
  Curve,
  format,
  Label,
  type Point,
  Points,
  type Range,
  Segments,
} from "../../marks/index.ts";
import { shownCell } from "../cells.ts";
import type { Analysis, Effect, Inspection } from "../results.ts";
import { paddedRange } from "../worker/cloud.ts";
import type { Overview } from "../worker/overview.ts";
import { useIsReport, useOverview, useStrings } from "./context.ts";

/** The first three are those of classes, so that a curve matches its points. */
export const GROUP_COLORS: Color[] = ["neg", "pos", "third", "rival", "loss", "best"];

export function cellText(value: Level, column: string, { columns }: Overview): string {
  return format(shownCell(value, columns.find(({ name }) => name === column)?.unit), 4);
}

/** Dates are marked as dates, and categories by name. */
export function ticksOf(column: string, range: Range, overview: Overview, levels?: Level[]) {
  const named = (at: number, value: Level) => [at, cellText(value, column, overview)] as const;
  if (levels) {
    const isMany = levels.length > 12;
    const stride = Math.ceil(levels.length / (isMany ? 3 : 6));
    const room = Math.floor((isMany ? 30 : 44) / Math.ceil(levels.length / stride));
    const short = (text: string) => (text.length > room ? `${text.slice(0, room - 1)}…` : text);
    const all = levels.map((level, k) => [k, short(named(k, level)[1])] as const);
    return all.filter((_, k) => k % stride === 0);
  }
  const isDated = overview.columns.some(({ name, unit }) => name === column && unit);
  return isDated ? ticks(...range, 3).map((at) => named(at, at)) : undefined;
}

/** What a model's prediction is called on an axis. */
export function outcomeName({ classes, outline, model }: Analysis, t: Translate): string {
  if (!classes) return outline.response.name;
  return ["svm", "perceptron"].includes(model.kind) || model.kind.startsWith("one-vs")
    ? t("score")
    : `P(${classes[1]})`;
}

export function extentOf({ courses }: Effect): number[] {
  const all = courses.flatMap(({ points, lower = [], upper = [] }) => [points, lower, upper]);
  return all.flat().map(([, y]) => y);
}

/** A curve with its band for each group or, along a category, points with their intervals. */
export function Courses({ effect }: { effect: Effect }): JSX.Element {
  const overview = useOverview();
  const { courses, levels, by } = effect;
  const drawn = courses.map(({ points, lower, upper, by: value }, k) => {
    const color = by ? GROUP_COLORS[k] : "model";
    const label = by && value !== undefined ? cellText(value, by, overview) : undefined;
    if (!levels) {
      const band = lower && upper ? [...lower, ...upper.toReversed()] : [];
      return (
        <g key={k}>
          <Curve points={band} color={color} fill={0.14} width={0} closed />
          <Curve
            {...{ points, color, label }}
            labelAt={(k + 0.6) / courses.length}
            side={k % 2 ? "below" : "above"}
          />
        </g>
      );
    }
    const aside = (given: Point[] = []): Point[] =>
      given.map(([x, y]) => [x + 0.1 * (k - (courses.length - 1) / 2), y]);
    const last = aside(points).at(-1);
    return (
      <g key={k}>
        {by && <Curve points={aside(points)} color={color} width={1} opacity={0.5} />}
        <Segments from={aside(lower)} to={aside(upper)} color={color} width={2} />
        <Points points={aside(points)} color={color} radius={4} />
        {label && last && <Label at={last} text={label} color={color} side="right" />}
      </g>
    );
  });
  return <>{drawn}</>;
}

const FIRST_SHOWN = 6;

function sizeOf({ courses }: Effect): number {
  const ys = courses.flatMap(({ points }) => points.map(([, y]) => y));
  return Math.max(...ys) - Math.min(...ys);
}

export function EffectPlots(props: { analysis: Analysis; inspection: Inspection }): JSX.Element {
  const t = useStrings();
  const overview = useOverview();
  const { typical } = props.inspection;
  const isMany = props.inspection.effects.length > FIRST_SHOWN;
  const effects = props.inspection.effects.toSorted((a, b) => (isMany ? sizeOf(b) - sizeOf(a) : 0));
  const [isAll, setAll] = useState(useIsReport());
  const shown = isAll ? effects : effects.slice(0, FIRST_SHOWN);
  // One scale for all, so that their sizes can be compared.
  const y = paddedRange(shown.flatMap(extentOf));
  const held = typical.map(([name, value]) => `${name} = ${cellText(value, name, overview)}`);
  const cuts = shown.flatMap(({ column, levels = [], levelCount = 0 }) =>
    levels.length < levelCount
      ? [t("firstLevels", { column, count: levels.length, all: String(levelCount) })]
      : [],
  );
  const hasBand = effects.some(({ courses }) => courses[0].lower);
  return (
    <>
      <p class="aside">
        {t(hasBand ? "aboutEffects" : "aboutBareEffects")} {isMany && t("effectsOrder")}{" "}
        {held.length > 1 &&
          (held.length > 8
            ? t("heldTypical")
            : t("heldAt", { values: held.join(t("comma")) }))}{" "}
        {[...new Set(cuts)].join(" ")}
      </p>
      <div class="plots small">
        {shown.map((effect, i) => {
          const { column, by, levels, courses } = effect;
          const x: Range = levels
            ? [-0.5, levels.length - 0.5]
            : paddedRange(courses.flatMap(({ points }) => points.map(([x]) => x)));
          return (
            <Chart
              key={i}
              {...{ x, y }}
              title={by ? t("effectBy", { column, by }) : column}
              xLabel={column}
              yLabel={outcomeName(props.analysis, t)}
              xTicks={ticksOf(column, x, overview, levels)}
              height={170}
            >
              <Courses effect={effect} />
            </Chart>
          );
        })}
      </div>
      {shown.length < effects.length && (
        <Action label={t("showAll", { count: effects.length })} onPress={() => setAll(true)} />
      )}
    </>
  );
}

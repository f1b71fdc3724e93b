import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Solution, useT } from "../../../kit/index.ts";
import {
  Bars,
  Chart,
  Curve,
  clamp,
  format,
  Handle,
  Label,
  type Point,
  Points,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import { Sheaf } from "../../shared/sheaf.tsx";
import { COUNT, type Path } from "./paths.ts";

export const LAST = COUNT - 1;
const POWERS = [1e6, 1e5, 1e4, 1e3, 100, 10, 1, 0.1, 0.01];

interface Props {
  path: Path;
  /** The cursor's position among the penalties. */
  at: number;
  /** The true slopes, once they are revealed. */
  truth?: number[];
}

interface CursorProps extends Props {
  onPlace: (place: number) => void;
}

/** The penalties fall geometrically, and the ticks stand at the powers of ten. */
function usePenaltyAxis({ penalties }: Path) {
  const t = useT();
  const stride = Math.log(penalties[1] / penalties[0]) || -1;
  const xTicks = POWERS.map((power): [number, string] => [
    Math.log(power / penalties[0]) / stride,
    format(power),
  ]);
  return { x: [-1.5, LAST + 1.5], xTicks, xLabel: t("falling"), height: 270 } as const;
}

function Cursor({ at, onPlace, y }: CursorProps & { y: number }): JSX.Element {
  const t = useT();
  return (
    <Handle
      at={[at, y]}
      axis="x"
      snap={1}
      name={t("place")}
      color="data"
      onMove={([place]) => onPlace(clamp(place, [0, LAST]))}
    />
  );
}

/** One for each feature, parted into the two colours: the second is for those known to be false. */
function byTruth<T>(all: T[], truth?: number[]) {
  const isFalse = (j: number): boolean => truth?.[j] === 0;
  return [
    { color: "model", part: all.filter((_, j) => !isFalse(j)) },
    { color: "rival", part: all.filter((_, j) => isFalse(j)) },
  ] as const;
}

export function Coefficients(props: CursorProps): JSX.Element {
  const { path, at, truth } = props;
  const { curves, slopes, axes } = path;
  const t = useT();
  const pale = useMemo(() => byTruth(curves, truth), [curves, truth]);
  // Most moves of the cursor let no feature in or out.
  const inUse = slopes[at].map((slope) => slope !== 0);
  const bold = useMemo(
    () =>
      byTruth(
        curves.map((curve, j) => (inUse[j] ? curve : [])),
        truth,
      ),
    [curves, truth, inUse.join()],
  );
  const [bottom, top] = axes.slopes;
  return (
    <Chart title={t("path")} {...usePenaltyAxis(path)} y={axes.slopes} yLabel={t("coefficient")}>
      <Rule x={at} color="data" />
      {pale.map(({ color, part }) => (
        <Sheaf key={color} curves={part} color={color} opacity={0.3} />
      ))}
      {bold.map(({ color, part }) => (
        <Sheaf key={color} curves={part} color={color} width={1.8} />
      ))}
      <Cursor {...props} y={bottom + 0.05 * (top - bottom)} />
    </Chart>
  );
}

function Scores({ path: { scores, best, cautious } }: { path: Path }): JSX.Element {
  const t = useT();
  const offset = (times: number): Point[] =>
    scores.map(({ loss, error }, k) => [k, loss + times * error]);
  return (
    <>
      <Segments from={offset(-1)} to={offset(1)} width={1} opacity={0.4} />
      <Curve points={offset(0)} color="loss" />
      <Rule y={scores[best].loss + scores[best].error} dashed />
      <Points points={[offset(0)[best]]} color="best" />
      <Points points={[offset(0)[cautious]]} color="best" hollow />
      <Label at={offset(-1)[best]} text={t("least")} color="best" side="below" />
    </>
  );
}

export function Validation(props: CursorProps & { isConcealed: boolean }): JSX.Element {
  const { path, at, isConcealed } = props;
  const t = useT();
  const { losses } = path.axes;
  const scores = useMemo(() => <Scores path={path} />, [path]);
  const isNarrow = losses[1] < 100 * losses[0];
  return (
    <Chart
      title={t("validation")}
      {...usePenaltyAxis(path)}
      y={losses}
      yTicks={isNarrow ? [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30] : undefined}
      yLabel={t("loss")}
      logY
    >
      <Rule x={at} color="data" />
      <Solution>{scores}</Solution>
      <Cursor {...props} y={isConcealed ? 1.3 * losses[0] : path.scores[at].loss} />
    </Chart>
  );
}

export function Fit({ path: { slopes, axes }, at, truth }: Props): JSX.Element {
  const t = useT();
  const endsOf = (row: number[]): Point[] => row.map((slope, j) => [j + 1, slope]);
  const isUsed = ([, slope]: Point): boolean => slope !== 0;
  const ends = endsOf(slopes[at]);
  return (
    <Chart
      title={t(truth ? "revealed" : "fit")}
      x={[0.3, ends.length + 0.7]}
      y={axes.slopes}
      xTicks={ends.length <= 12 ? ends.map(([j]) => j) : undefined}
      xLabel={t("feature")}
      height={130}
    >
      <Rule y={0} />
      {byTruth(ends, truth).map(({ color, part }) => (
        <g key={color}>
          <Bars points={part.filter(isUsed)} color={color} thickness={0.5} />
          <Points points={part.filter(isUsed)} color={color} radius={3} />
        </g>
      ))}
      {truth && <Points points={endsOf(truth).filter(isUsed)} color="best" shape="cross" />}
    </Chart>
  );
}

import type { JSX } from "preact";
import { Harmless, Solution, useT, Yours } from "../../../kit/index.ts";
import {
  Band,
  Bars,
  Chart,
  Curve,
  clamp,
  Handle,
  Label,
  type Point,
  Points,
  Rule,
} from "../../../marks/index.ts";
import { DEGREES, type Score, winnerOf } from "./scores.ts";

const HEIGHT = 200;

interface Props {
  score: Score;
  /** Of the chart of the data, squared: what the errors' axes are measured in. */
  area: number;
}

interface TallyProps extends Props {
  folds: number[];
  fold: number;
  soFar: number | null;
  onFold: (fold: number) => void;
}

/** A bar for each row's squared error, gathered by fold. */
export function Tally({ score, area, folds, fold, soFar, onFold }: TallyProps): JSX.Element {
  const t = useT();
  const ceiling = area / 20;
  const rows = folds.map((_, row) => row).sort((a, b) => folds[a] - folds[b]);
  const bars = rows.map((row, place): Point => [place + 1, score.losses[row]]);
  const now = bars.filter((_, place) => folds[rows[place]] === fold);
  const done = folds.filter((one) => one < fold).length;
  const choose = ([place]: Point): void =>
    onFold(folds[rows[clamp(Math.round(place), [1, rows.length]) - 1]]);
  return (
    <Chart
      title={t("tally")}
      x={[0, rows.length + 1]}
      y={[0, ceiling]}
      xTicks={[1, rows.length]}
      xLabel={t("rows")}
      yLabel={t("squared")}
      height={HEIGHT}
      onPress={choose}
    >
      <Band x={[done + 0.5, done + now.length + 0.5]} color="loss" opacity={0.1} />
      <Bars points={bars.slice(0, done)} color="loss" opacity={0.4} />
      <Bars points={now} color="loss" opacity={0.95} />
      {soFar !== null && <Rule y={soFar} color="loss" width={1.5} dashed />}
      <Harmless>
        <Label at={[0, 0.93 * ceiling]} text={t("mean", { soFar })} side="right" color="loss" />
      </Harmless>
    </Chart>
  );
}

interface LadderProps extends Props {
  scores: Score[];
  onDegree: (degree: number) => void;
}

export function Ladder({ score, area, scores, onDegree }: LadderProps): JSX.Element {
  const t = useT();
  const ceiling = area / 45;
  const winner = winnerOf(scores);
  const choose = ([degree]: Point): void => onDegree(Math.round(degree));
  return (
    <Chart
      title={t("ladder")}
      x={[0.5, DEGREES.length + 0.5]}
      y={[0, ceiling]}
      xTicks={DEGREES}
      xLabel={t("degree")}
      yLabel={t("error")}
      height={HEIGHT}
      onPress={choose}
    >
      <Yours of="k-fold-error" />
      <Solution>
        <Curve
          points={scores.map(({ degree, train }) => [degree, train])}
          color="data"
          width={1.5}
          label={t("train")}
          side="below"
        />
        <Curve
          points={scores.map(({ degree, loss }) => [degree, loss])}
          color="loss"
          label={t("held")}
          dots
        />
        {winner && (
          <Points points={[[winner.degree, winner.loss]]} color="best" radius={10} hollow />
        )}
      </Solution>
      <Handle
        at={[score.degree, Math.min(score.loss, 0.95 * ceiling)]}
        axis="x"
        snap={1}
        name={t("degree")}
        onMove={choose}
      />
    </Chart>
  );
}

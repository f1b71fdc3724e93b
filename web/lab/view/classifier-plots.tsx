import type { JSX } from "preact";
import type { Bin, Label as Level } from "../../kit/index.ts";
import {
  Bars,
  Chart,
  Curve,
  classColor,
  format,
  Handle,
  Label,
  Line,
  type Point,
  Points,
  percent,
  type Range,
  Rule,
} from "../../marks/index.ts";
import type { Ranking, Verdicts } from "../results.ts";
import { confusionAt, defaultThreshold } from "../threshold.ts";
import { useIsReport, useStrings } from "./context.ts";
import { NumberEntry } from "./fields.tsx";
import { Figures, Grid } from "./grid.tsx";

const UNIT: Range = [-0.04, 1.04];
const MOST_CORNERS = 400;

function Roc({ ranking, at }: { ranking: Ranking; at: Point }): JSX.Element {
  const t = useStrings();
  const { falsePositiveRates: xs, truePositiveRates: ys, auc } = ranking;
  const size = Math.min(xs.length, MOST_CORNERS);
  const points = Array.from({ length: size }, (_, k): Point => {
    const i = Math.round((k * (xs.length - 1)) / (size - 1));
    return [xs[i], ys[i]];
  });
  return (
    <Chart
      title={t("rocPlot")}
      x={UNIT}
      y={UNIT}
      xLabel={t("falsePositiveRate")}
      yLabel={t("truePositiveRate")}
      height={220}
    >
      <Line coefficients={[0, 1]} color="muted" width={1} dashed />
      <Curve points={points} color="data" fill={0.05} baseline={0} />
      <Label at={[0.7, 0.25]} text={`AUC = ${format(auc)}`} />
      <Points points={[at]} color="model" radius={5.5} />
    </Chart>
  );
}

/** A dot's area shows how many rows its bin holds. */
function Calibration({ bins }: { bins: Bin[] }): JSX.Element {
  const t = useStrings();
  const filled = bins.filter(({ size }) => size > 0);
  const points = filled.map(({ meanKey, mean }): Point => [meanKey ?? 0, mean ?? 0]);
  const most = Math.max(...filled.map(({ size }) => size));
  return (
    <Chart
      title={t("calibrationPlot")}
      x={UNIT}
      y={UNIT}
      xLabel={t("predictedChance")}
      yLabel={t("observedShare")}
      height={220}
    >
      <Line coefficients={[0, 1]} color="best" width={1} dashed />
      <Curve points={points} color="data" width={1} opacity={0.4} />
      <Points points={points} radius={filled.map(({ size }) => 1.5 + 6 * Math.sqrt(size / most))} />
    </Chart>
  );
}

interface Props {
  verdicts: Verdicts;
  classes: readonly Level[];
  threshold: number | undefined;
  onThreshold: (threshold: number | undefined) => void;
}

/** The scores of the positive class point up, and those of the other down. */
function Cut(props: Props & { ranking: Ranking; threshold: number }): JSX.Element {
  const t = useStrings();
  const { ranking, classes, threshold, onThreshold } = props;
  const { histograms, isProbability } = ranking;
  const [first] = histograms[0];
  const x: Range = [first.from, histograms[0].at(-1)?.to ?? 1];
  // Square roots, so that the few mistakes show beside the many easy rows.
  const most = Math.max(...histograms.flat().map(({ size }) => size));
  const height = (size: number, k: number): number => (k ? 1 : -1) * Math.sqrt(size / most);
  const along = (share: number): number => x[0] + share * (x[1] - x[0]);
  const counts = [most, Math.round(most / 4)];
  return (
    <Chart
      title={t("thresholdPlot")}
      x={x}
      y={[-1.1, 1.1]}
      xLabel={isProbability ? `P(${classes[1]})` : t("score")}
      yLabel={t("rowCount")}
      yTicks={[0, 1].flatMap((k) => counts.map((size) => [height(size, k), String(size)] as const))}
      height={220}
    >
      {histograms.map((bins, k) => (
        <Bars
          key={k}
          points={bins.map(({ from, to, size }) => [(from + to) / 2, height(size, k)])}
          thickness={0.9 * (first.to - first.from)}
          color={classColor(k)}
          opacity={0.55}
        />
      ))}
      <Rule x={threshold} color="model" width={2} />
      {classes.map((label, k) => (
        <Label
          key={k}
          at={k ? [along(0.75), 0.8] : [along(0.25), -1]}
          text={String(label)}
          color={classColor(k)}
        />
      ))}
      {!useIsReport() && (
        <Handle
          at={[threshold, 0]}
          axis="x"
          snap={isProbability ? 0.01 : undefined}
          name={t("threshold")}
          onMove={([value]) => onThreshold(value)}
        />
      )}
    </Chart>
  );
}

function Confusion({ counts, classes }: { counts: number[][]; classes: Props["classes"] }) {
  const t = useStrings();
  const labels = classes.map(String);
  return (
    <Grid
      name={t("confusion")}
      head={[t("actualByPredicted"), ...labels]}
      rows={counts.map((row, k) => [labels[k], ...row.map(String)])}
    />
  );
}

export function ClassifierPlots(props: Props): JSX.Element | null {
  const t = useStrings();
  const isReport = useIsReport();
  const { verdicts, classes } = props;
  const { ranking, confusion } = verdicts;
  if (!ranking) return confusion ? <Confusion counts={confusion} classes={classes} /> : null;
  const threshold = props.threshold ?? defaultThreshold(ranking.isProbability);
  const counts = confusionAt(ranking, threshold);
  const [[trueNegatives, falsePositives], [, truePositives]] = counts;
  const [negatives, positives] = ranking.sizes;
  const share = (part: number, whole: number): string => (whole ? percent(part / whole) : "—");
  return (
    <div class="plots">
      <Cut {...props} {...{ ranking, threshold }} />
      <div>
        {isReport ? (
          <p>{`${t("threshold")} = ${threshold}`}</p>
        ) : (
          <NumberEntry label={t("threshold")} value={threshold} onChange={props.onThreshold} />
        )}
        <Confusion counts={counts} classes={classes} />
        <Figures
          items={[
            [t("accuracy"), share(truePositives + trueNegatives, positives + negatives)],
            [t("sensitivity"), share(truePositives, positives)],
            [t("specificity"), share(trueNegatives, negatives)],
            [t("precision"), share(truePositives, truePositives + falsePositives)],
            ["AUC", ranking.auc],
          ]}
        />
      </div>
      <Roc ranking={ranking} at={[falsePositives / negatives, truePositives / positives]} />
      {ranking.calibration && <Calibration bins={ranking.calibration} />}
    </div>
  );
}

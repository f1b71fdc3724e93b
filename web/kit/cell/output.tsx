import { extent } from "d3-array";
import type { JSX } from "preact";
import { Chart, type Color, Curve, Points, type Range, zip } from "../../marks/index.ts";
import { useExperiment } from "../context.ts";
import type { Message, Series } from "./runtime.ts";

const COLORS: Color[] = ["model", "rival", "best", "loss"];

function paddedRange(values: number[], isLog = false): Range {
  if (isLog) {
    const [low = 1, high = 1] = extent(values.filter((value) => value > 0));
    return [low / 2, high * 2];
  }
  const [low = 0, high = 0] = extent(values);
  const margin = 0.05 * (high - low) || 1;
  return [low - margin, high + margin];
}

function Plot({ series }: { series: Series[] }): JSX.Element {
  const { t } = useExperiment();
  const logY = series.some((one) => one.logY);
  const [xs, ys] = [series.flatMap(({ x }) => x), series.flatMap(({ y }) => y)];
  const lines = series.filter(({ line }) => line);
  return (
    <Chart title={t("plot")} x={paddedRange(xs)} y={paddedRange(ys, logY)} logY={logY} height={220}>
      {series.map((one, i) => {
        const points = zip(one.x, one.y);
        if (!one.line) return <Points key={i} points={points} labels={one.labels} />;
        const color = COLORS[lines.indexOf(one) % COLORS.length];
        return <Curve key={i} points={points} color={color} label={one.label} />;
      })}
    </Chart>
  );
}

export function OutputItem({ message }: { message: Message }): JSX.Element | null {
  const { t } = useExperiment();
  switch (message.kind) {
    case "print":
      return <pre>{String(message.text)}</pre>;
    case "plot":
      return <Plot series={message.series} />;
    case "error": {
      const { line, cause } = message;
      const text = cause ? t(`cell.${cause}`) : message.text;
      return <pre class="c-neg">{line ? t("cell.errorAt", { line, text }) : text}</pre>;
    }
    case "flooded":
    case "stopped":
      return <p class="notice">{t(`cell.${message.kind}`)}</p>;
    default:
      return null;
  }
}

// The reader's points put the two noise models for numbers to the test.
import type { JSX } from "preact";
import { DataPoints, type Edits, type Engine, memo, pointSet, useT } from "../../../kit/index.ts";
import { Chart, Line, type Point } from "../../../marks/index.ts";

/** Keeps the density finite when the line passes through every point. */
const LEAST_SCALE = 1e-12;

/** Under each noise: the likeliest line, its mean loss, and its residuals at unit scale. */
export const ownFits = memo((engine: Engine, edits: Edits) => {
  const data = pointSet(engine, "line", {}, edits);
  function likeliest(kind: "gaussian" | "laplace") {
    const problem = { ...data.table, loss: "squared" } as const;
    const loss = kind === "gaussian" ? "squared" : "absolute";
    const { coefficients } = engine.optimum({ ...problem, loss });
    const { scores, slopes } = engine.evaluate(problem, coefficients);
    const { meanSquaredError, meanAbsoluteError } = engine.compare(scores, data.targets);
    const size = kind === "gaussian" ? Math.sqrt(meanSquaredError) : meanAbsoluteError;
    const scale = Math.max(size, LEAST_SCALE);
    const { logDensities } = engine.density({ kind, scale }, slopes);
    const residuals = slopes.map((slope) => -slope / scale);
    const bins = engine.bins(residuals, { count: 11, range: [-4.4, 4.4] });
    return {
      coefficients,
      loss: -engine.summarize(logDensities).mean,
      histogram: bins.map(({ from, to, density }): Point => [(from + to) / 2, density ?? 0]),
    };
  }
  const fits = data.isOwn
    ? { gaussian: likeliest("gaussian"), laplace: likeliest("laplace") }
    : null;
  return { data, fits };
});

type Props = ReturnType<typeof ownFits> & { isLaplace: boolean; onEdit: (edits: Edits) => void };

export function OwnPoints({ data, fits, isLaplace, onEdit }: Props): JSX.Element | null {
  const t = useT();
  if (!fits) return null;
  return (
    <Chart
      title={t("ownLines")}
      {...data.plane({ x: [0, 1], y: [0, 1] })}
      xLabel="x"
      yLabel="y"
      height={170}
      onPress={(point) => onEdit(data.added(point))}
    >
      <DataPoints data={data} onEdit={onEdit} radius={3} opacity={0.6} removable />
      {(["gaussian", "laplace"] as const).map((noise, k) => {
        const isChosen = isLaplace === (noise === "laplace");
        return (
          <Line
            key={noise}
            coefficients={fits[noise].coefficients}
            color={isChosen ? "model" : "rival"}
            label={t(`noise.${noise}`)}
            labelAt={[0.1, 0.9][k]}
            dashed={!isChosen}
          />
        );
      })}
    </Chart>
  );
}

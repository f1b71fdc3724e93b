import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Bars,
  Chart,
  Curve,
  format,
  Label,
  type Point,
  Points,
  Rule,
} from "../../../marks/index.ts";
import { ANGLES, type Findings, type Theorem } from "./theorems.ts";

const HEIGHT = 205;

function MistakeMonitor({ counts, bound }: Findings["mistakes"]): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("mistakeMonitor")}
      x={[1, 1e4]}
      y={[0.7, 3e4]}
      xLabel={t("visits")}
      yLabel={t("updates")}
      xTicks={[1, 10, 100, 1000]}
      yTicks={[1, 10, 100, [1e3, "10³"], [1e4, "10⁴"]]}
      height={HEIGHT}
      logX
      logY
    >
      {bound !== null && <Rule y={bound} color="best" width={1.5} dashed />}
      <Label
        at={[1, bound ?? 1e4]}
        text={bound === null ? t("noBound") : `R²/γ² = ${format(bound)}`}
        color={bound === null ? "muted" : "best"}
        gap={4}
      />
      <Curve points={counts} label={format(counts.at(-1)?.[1])} labelAt={1} side="above" />
    </Chart>
  );
}

function MarginMonitor({ widths, peak }: Findings["unique"]): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("marginMonitor")}
      x={ANGLES}
      y={[-1.2, 0.8]}
      xLabel={t("direction")}
      yLabel={t("margin")}
      xTicks={[-90, 0, 90, 180].map((at) => [at, `${format(at)}°`] as const)}
      yTicks={[-1, 0]}
      height={HEIGHT}
    >
      <Rule y={0} />
      <Curve points={widths} />
      {peak && <Points points={[peak]} color="best" radius={4} />}
      {peak && <Label at={peak} text={format(peak[1])} color="best" />}
    </Chart>
  );
}

function SparsityMonitor(props: Findings["sparse"] & { labels: number[] }): JSX.Element {
  const { shares, labels } = props;
  const t = useT();
  const kept = shares.filter(([, share]) => share > 0).length;
  const note = kept > 0 ? t("kept", { kept, n: labels.length }) : t("noStreet");
  return (
    <Chart
      title={t("sparsityMonitor")}
      x={[0.6, 100]}
      y={[-0.12, 1.15]}
      xLabel={t("pointMargin")}
      yLabel="λ / max λ"
      yTicks={[0, 1]}
      height={HEIGHT}
      logX
    >
      {kept > 0 && <Rule x={1} color="best" dashed />}
      <Points points={shares} labels={labels} />
      <Label at={[10, 0.6]} text={note} side="centre" color={kept > 0 ? "data" : "muted"} />
    </Chart>
  );
}

function GradientMonitor({ formula, measured }: Findings["gradient"]): JSX.Element {
  const t = useT();
  // The logistic slopes come first, and a gap parts them from the softmax's.
  const placed = (slopes: number[]): Point[] => slopes.map((y, j) => [j < 3 ? j : j + 1, y]);
  return (
    <Chart
      title={t("gradientMonitor")}
      x={[-0.8, 9.8]}
      y={[-0.8, 0.8]}
      xLabel={t("weights")}
      yLabel={t("slope")}
      xTicks={[
        [1, t("logistic")],
        [6.5, "softmax"],
      ]}
      yTicks={[-0.5, 0, 0.5]}
      height={HEIGHT}
    >
      <Bars points={placed(formula)} color="loss" opacity={0.45} />
      <Points points={placed(measured)} shape="cross" radius={3} />
    </Chart>
  );
}

interface Props {
  theorem: Theorem;
  findings: Findings;
  labels: number[];
}

/** The evidence for one theorem. */
export function Monitor({ theorem, findings, labels }: Props): JSX.Element {
  switch (theorem) {
    case "mistakes":
      return <MistakeMonitor {...findings.mistakes} />;
    case "unique":
      return <MarginMonitor {...findings.unique} />;
    case "sparse":
      return <SparsityMonitor {...findings.sparse} labels={labels} />;
    case "gradient":
      return <GradientMonitor {...findings.gradient} />;
  }
}

import type { ComponentChildren, JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Bars,
  Chart,
  type Color,
  Curve,
  format,
  Label,
  Panels,
  type Point,
  Points,
  Rule,
} from "../../../marks/index.ts";
import { ANGLES, type Findings, type Standing } from "./theorems.ts";

const HEIGHT = 112;
const LEAST = 240;
const COLORS: Record<Standing, Color> = {
  holds: "best",
  vacuous: "model",
  unsettled: "muted",
  broken: "neg",
};

function Monitor(props: { standing: Standing; children: ComponentChildren }): JSX.Element {
  const t = useT();
  return (
    <div>
      {props.children}
      <div class={`chart-title c-${COLORS[props.standing]}`} style={{ paddingLeft: "50px" }}>
        {t(props.standing)}
      </div>
    </div>
  );
}

function MistakeMonitor({ counts, bound, standing }: Findings["mistakes"]): JSX.Element {
  const t = useT();
  return (
    <Monitor standing={standing}>
      <Chart
        title={t("mistakeMonitor")}
        x={[1, 1e4]}
        y={[0.7, 1e5]}
        xLabel={t("visits")}
        yLabel={t("updates")}
        xTicks={[1, 10, 100, 1000]}
        yTicks={[1, 100, [1e4, "10⁴"]]}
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
    </Monitor>
  );
}

function MarginMonitor({ widths, peak, standing }: Findings["unique"]): JSX.Element {
  const t = useT();
  return (
    <Monitor standing={standing}>
      <Chart
        title={t("marginMonitor")}
        x={ANGLES}
        y={[-1.2, 0.9]}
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
    </Monitor>
  );
}

function SparsityMonitor(props: Findings["sparse"] & { labels: number[] }): JSX.Element {
  const { shares, labels, standing } = props;
  const t = useT();
  const kept = shares.filter(([, share]) => share > 0).length;
  const note = kept > 0 ? t("kept", { kept, n: labels.length }) : t("noStreet");
  return (
    <Monitor standing={standing}>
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
    </Monitor>
  );
}

function GradientMonitor({ formula, measured, standing }: Findings["gradient"]): JSX.Element {
  const t = useT();
  // The logistic slopes come first, and a gap parts them from the softmax's.
  const placed = (slopes: number[]): Point[] => slopes.map((y, j) => [j < 3 ? j : j + 1, y]);
  return (
    <Monitor standing={standing}>
      <Chart
        title={t("gradientMonitor")}
        x={[-0.8, 9.8]}
        y={[-0.8, 0.8]}
        xLabel={t("barsAndCrosses")}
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
    </Monitor>
  );
}

/** One small chart for each theorem, with its verdict beneath. */
export function Monitors(props: { findings: Findings; labels: number[] }): JSX.Element {
  const { findings, labels } = props;
  return (
    <div style={{ display: "grid", gap: "14px" }}>
      <Panels least={LEAST}>
        <MistakeMonitor {...findings.mistakes} />
        <MarginMonitor {...findings.unique} />
      </Panels>
      <Panels least={LEAST}>
        <SparsityMonitor {...findings.sparse} labels={labels} />
        <GradientMonitor {...findings.gradient} />
      </Panels>
    </div>
  );
}

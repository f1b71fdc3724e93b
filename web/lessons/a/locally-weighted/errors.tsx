import type { JSX } from "preact";
import { Solution, useT } from "../../../kit/index.ts";
import { Chart, Curve, Handle, Label, type Point, type Range, Rule } from "../../../marks/index.ts";
import type { Stretched } from "../../shared/stretched.ts";

interface Props {
  data: Stretched;
  /** (bandwidth, test error) over the sweep so far, and now, in the figure's units. */
  curve: Point[];
  at: Point;
  onTau: (tau: number) => void;
}

const USUAL = { y: [0.06, 3] as Range, xTicks: [0.01, 0.1, 1, 10], yTicks: [0.1, 0.3, 1, 3] };

/** The test error against the bandwidth, in the reader's units. */
export function Errors({ data: { isOwn, units }, curve, at, onTau }: Props): JSX.Element {
  const t = useT();
  const inUnits = ([tau, error]: Point): Point => [tau * units[0], error * units[1] ** 2];
  const [least, most] = [inUnits([0.003, 0.002]), inUnits([15, 10])];
  return (
    <Chart
      title={t("errors")}
      x={[least[0], most[0]]}
      {...(isOwn ? { y: [least[1], most[1]] as Range } : USUAL)}
      xLabel={t("tau")}
      yLabel={t("quantity.error")}
      height={350}
      logX
      logY
    >
      <Solution>
        <Curve points={curve.map(inUnits)} color="loss" />
        {!isOwn && (
          <>
            <Rule y={0.09} color="best" dashed label={t("floor")} side="below" />
            <Label at={[0.008, 1.3]} text={t("over")} side="right" color="loss" />
            <Label at={[2.5, 0.33]} text={t("under")} color="loss" />
          </>
        )}
      </Solution>
      <Handle at={inUnits(at)} axis="x" name={t("tau")} onMove={([tau]) => onTau(tau / units[0])} />
    </Chart>
  );
}

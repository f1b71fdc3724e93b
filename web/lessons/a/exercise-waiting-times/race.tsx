import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import { Chart, Curve, Label, type Point, Points } from "../../../marks/index.ts";

export const HEIGHT = 240;

/** Newton's method and Fisher scoring from the reader's line. Both are empty if J is infinite. */
export function Race({ newton, fisher }: { newton: Point[]; fisher: Point[] }): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("race")}
      x={[0, 14]}
      y={[1e-16, 1e3]}
      xLabel={t("step")}
      yLabel="‖∇J‖"
      height={HEIGHT}
      logY
    >
      <Curve
        points={fisher}
        color="rival"
        width={1.5}
        label={t("fisher")}
        labelAt={0.6}
        side="right"
      />
      <Points points={fisher} color="rival" radius={5} hollow />
      <Curve points={newton} width={1.5} label={t("newton")} labelAt={1} side="left" dots />
      {newton.length === 0 && <Label at={[7, 1e-7]} text={t("noStart")} color="muted" />}
    </Chart>
  );
}

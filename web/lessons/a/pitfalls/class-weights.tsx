import type { JSX } from "preact";
import { type Engine, memo, useT } from "../../../kit/index.ts";
import {
  Arrow,
  along,
  Chart,
  classColor,
  Handle,
  Panels,
  type Point,
  Points,
  type Range,
  zip,
} from "../../../marks/index.ts";
import { ArgmaxRegions, planeClassifier } from "../../shared/class-regions.tsx";
import { KnobArrow } from "../../shared/knob-arrow.tsx";
import { ClassBars, ClassChart } from "../../shared/logit-bars.tsx";

const SIDE: Range = [-4.5, 4.5];

/** The faint penalty picks, of all the best fits, the one whose classes' weights sum to zero. */
const triad = memo((engine: Engine) => {
  const data = engine.sample("triad", { seed: 1 });
  return { data, fit: engine.fit({ ...data, model: { kind: "softmax", lambda: 1e-6 } }) };
});

/** The best fit in which the first class's w has been moved by `shift`. */
export function classWeights(engine: Engine, [across, up]: Point) {
  const { data, fit } = triad(engine);
  const rows = fit.coefficients.map(([b, w1, w2]) => [b, w1 + across, w2 + up]);
  const { probabilities } = engine.predict(planeClassifier(rows, "softmax"), data.columns);
  const tips = rows.map(([, w1, w2]): Point => [w1, w2]);
  return { data, rows, tips, probabilities: probabilities?.flat() ?? [] };
}

interface Props extends ReturnType<typeof classWeights> {
  shift: Point;
  onShift: (shift: Point) => void;
}

export function ClassWeights({ data, rows, tips, shift, onShift }: Props): JSX.Element {
  const t = useT();
  const { x1, x2, y } = data.columns;
  const names = rows.map((_, k) => t("class", { k: k + 1 }));
  return (
    <Panels>
      <Chart title={t("arrows")} x={SIDE} y={SIDE} xLabel="x₁" yLabel="x₂" equal>
        <ArgmaxRegions rows={rows} fill={0.07} />
        <Points points={zip(x1, x2)} labels={y} radius={2.2} opacity={0.35} />
        {[1, 2].map((k) => (
          <Arrow key={k} from={[0, 0]} to={tips[k]} color={classColor(k)} width={3} />
        ))}
        <KnobArrow from={[0, 0]} to={tips[0]} color={classColor(0)} />
        <Handle
          at={tips[0]}
          color={classColor(0)}
          name={t("field.shift")}
          label={names[0]}
          onMove={(to) => onShift(along(shift, along(to, tips[0], -1)))}
        />
      </Chart>
      <ClassChart title={t("firstWeights")} names={names} y={[-5, 5]} yLabel="w₁" height={320}>
        <ClassBars values={tips.map(([w1]) => w1)} />
      </ClassChart>
    </Panels>
  );
}

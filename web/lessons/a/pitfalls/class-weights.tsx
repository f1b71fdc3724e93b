import type { JSX } from "preact";
import {
  type Edits,
  type Engine,
  memo,
  pointSet,
  Refusal,
  Solution,
  useT,
} from "../../../kit/index.ts";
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
} from "../../../marks/index.ts";
import { ArgmaxRegions, planeClassifier } from "../../shared/class-regions.tsx";
import { KnobArrow } from "../../shared/knob-arrow.tsx";
import { ClassBars, ClassChart } from "../../shared/logit-bars.tsx";
import { PointEditor } from "../../shared/point-editor.tsx";
import { rescaled } from "../../shared/rescaled.tsx";

const SIDE: Range = [-4.5, 4.5];

/** The faint penalty picks, of all the best fits, the one whose classes' weights sum to zero. */
const triad = memo((engine: Engine, edits: Edits) => {
  const points = rescaled(pointSet(engine, "triad", { seed: 1 }, edits), { x: SIDE, y: SIDE });
  if (new Set(points.targets).size < 3) throw new Refusal("empty-class");
  const fit = engine.fit({ ...points.table, model: { kind: "softmax", lambda: 1e-6 } });
  const slopes = fit.coefficients.flatMap((row) => row.slice(1));
  // Classes that hardly overlap get long weights, which are drawn this many times shorter.
  return { points, fit, zoom: Math.max(1, ...slopes.map((slope) => Math.abs(slope) / 3)) };
});

/** The best fit in which the first class's w has been moved by `shift`. */
export function classWeights(engine: Engine, [across, up]: Point, edits: Edits) {
  const { points, fit, zoom } = triad(engine, edits);
  const rows = fit.coefficients.map(([b, w1, w2]) => [b, w1 + zoom * across, w2 + zoom * up]);
  const { probabilities } = engine.predict(planeClassifier(rows, "softmax"), points.table.columns);
  const tips = rows.map(([, w1, w2]): Point => [w1 / zoom, w2 / zoom]);
  return { points, rows, tips, zoom, probabilities: probabilities?.flat() ?? [] };
}

interface Props extends ReturnType<typeof classWeights> {
  shift: Point;
  onShift: (shift: Point) => void;
  onEdit: (edits: Edits) => void;
}

export function ClassWeights(props: Props): JSX.Element {
  const { points, rows, tips, zoom, shift, onShift, onEdit } = props;
  const t = useT();

  const names = rows.map((_, k) => t("class", { k: k + 1 }));
  return (
    <Panels>
      <Chart title={t("arrows")} {...points.axes} xLabel="x₁" yLabel="x₂" equal>
        <Solution>
          <ArgmaxRegions rows={rows} fill={0.07} />
        </Solution>
        <Points {...points} radius={2.2} opacity={0.35} />
        <PointEditor data={points} onEdit={onEdit} />
        <Solution>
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
        </Solution>
      </Chart>
      <Solution>
        <ClassChart
          title={t("firstWeights")}
          names={names}
          y={[-5 * zoom, 5 * zoom]}
          yLabel={t("weightOf", { column: "x₁" })}
          height={320}
        >
          <ClassBars values={rows.map(([, w1]) => w1)} />
        </ClassChart>
      </Solution>
    </Panels>
  );
}

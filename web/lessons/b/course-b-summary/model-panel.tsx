import type { ComponentChildren, JSX } from "preact";
import { type Edits, type PointSet, useT } from "../../../kit/index.ts";
import { Boundary, Chart, Handles, Label, type Point, Points } from "../../../marks/index.ts";
import { PlaneFrame } from "../../shared/plane-frame.tsx";
import { Brush } from "./brush.tsx";
import { dab, INKS, type Tool, VIEW } from "./canvas.ts";
import type { Entrant } from "./comparison.ts";
import { Pulls } from "./loss-chart.tsx";
import { Territory } from "./territory.tsx";

/** Where the rivals' names stand, so that they miss each other and the lines. */
const NAME_PLACES = {
  steep: [
    { labelAt: 0.8, side: "right" },
    { labelAt: 0.92, side: "left" },
  ],
  level: [
    { labelAt: 0.12, side: "above" },
    { labelAt: 0.12, side: "below" },
  ],
} as const;

const isLevel = ([, w1, w2]: readonly number[]): boolean => Math.abs(w1) < 0.35 * Math.abs(w2);

interface Props {
  entrant: Entrant;
  others: Entrant[];
  classes: number[];
  data: PointSet;
  tool: Tool;

  onEdit: (edits: Edits) => void;
  /** Drawn over the plane. */
  children?: ComponentChildren;
}

/** Applies the chosen tool to the points. It draws nothing. */
function Editor({ data, tool, onEdit }: Props): JSX.Element {
  const t = useT();

  function apply(at: Point): void {
    const edits = dab(data, tool, at);
    if (edits) onEdit(edits);
  }

  // The keyboard's way to paint: Enter dabs beside the point that has the focus.
  function dabBeside(index: number): void {
    const [x1, x2] = data.points[index];
    apply(tool in INKS ? [x1 + 0.25, x2] : [x1, x2]);
  }

  const isMoving = tool === "move";
  return (
    <g>
      <Handles
        points={data.points}
        name={(i) => t("point", { n: i + 1 })}
        onMove={(point, i) => onEdit(data.moved(i, point))}
        onRemove={(i) => onEdit(data.removed(i))}
        removeLabel={t("removePoint")}
        onPress={isMoving ? undefined : dabBeside}
      />
      {!isMoving && <Brush spacing={tool in INKS ? 18 : 1} onDab={apply} />}
    </g>
  );
}

/** One model's view of the canvas. Where each boundary is one line, the others show faintly. */
export function ModelPanel(props: Props): JSX.Element {
  const { entrant, others, classes, data, children } = props;
  const t = useT();
  const { name } = entrant;
  const isSplit = classes.length > 2 && (name === "logistic" || name === "svm");
  const corner: Point = [VIEW.x[1], VIEW.y[1]];
  const lines = entrant.leads ? [] : others.filter(({ rows }) => rows.length === 1);
  return (
    <Chart title={t(`model.${name}`)} {...VIEW} height={350} equal bare>
      <Territory entrant={entrant} classes={classes} />
      {lines.map((other, k) => (
        <Boundary
          key={other.name}
          coefficients={other.rows[0]}
          color="rival"
          width={1}
          label={t(`short.${other.name}`)}
          {...NAME_PLACES[isLevel(other.rows[0]) ? "level" : "steep"][k % 2]}
        />
      ))}
      <PlaneFrame />
      <Pulls points={data.points} entrant={entrant} radii={[4.7, 15]} />
      <Points
        points={data.points}
        labels={data.targets}
        radius={data.points.length > 100 ? 3 : 4}
      />
      {isSplit && <Label at={corner} text={t("split")} side="left" color="muted" size={12} />}
      <Editor {...props} />
      {children}
    </Chart>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Edits, type PointSet, useT } from "../../../kit/index.ts";
import {
  Chart,
  Handles,
  Label,
  Panels,
  type Point,
  Points,
  useFrame,
} from "../../../marks/index.ts";
import { PlaneFrame } from "../../shared/plane-frame.tsx";
import { Brush } from "./brush.tsx";
import { dab, INKS, pointNear, type Tool, VIEW } from "./canvas.ts";
import type { Entrant } from "./comparison.ts";
import { LossChart, Pulls } from "./loss-chart.tsx";
import { Territory } from "./territory.tsx";

interface Props {
  entrant: Entrant;
  classes: number[];
  data: PointSet;
  tool: Tool;
  /** The panels all edit the same points, so only one of them offers those to the keyboard. */
  hasKeyboard: boolean;
  onEdit: (edits: Edits) => void;
  /** Drawn over the plane. */
  children?: ComponentChildren;
}

/** The points with their pulls, smaller in a narrow panel. */
function Examples({ data, entrant }: Pick<Props, "data" | "entrant">): JSX.Element {
  const radius = useFrame().width > 260 ? 3.5 : 2.6;
  return (
    <g>
      <Pulls points={data.points} entrant={entrant} radii={[radius + 0.7, 3.6 * radius]} />
      <Points points={data.points} labels={data.targets} radius={radius} />
    </g>
  );
}

/** Applies the chosen tool to the points. It draws nothing. */
function Editor({ data, tool, hasKeyboard, onEdit }: Props): JSX.Element {
  const t = useT();
  const held = useRef(-1);

  function apply(at: Point): void {
    const edits = dab(data, tool, at);
    if (edits) onEdit(edits);
  }

  function carry(at: Point, isFirst: boolean): void {
    if (isFirst) held.current = pointNear(data, at);
    else if (data.points[held.current]) onEdit(data.moved(held.current, at));
  }

  // The keyboard's way to paint: Enter dabs beside the point that has the focus.
  function dabBeside(index: number): void {
    const [x1, x2] = data.points[index];
    apply(tool in INKS ? [x1 + 0.25, x2] : [x1, x2]);
  }

  const isMoving = tool === "move";
  return (
    <g>
      {hasKeyboard && (
        <Handles
          points={data.points}
          name={(i) => t("point", { n: i + 1 })}
          onMove={(point, i) => onEdit(data.moved(i, point))}
          onRemove={(i) => onEdit(data.removed(i))}
          onPress={isMoving ? undefined : dabBeside}
        />
      )}
      <Brush
        spacing={tool in INKS ? 15 : 1}
        cursor={isMoving ? "grab" : "crosshair"}
        onDab={isMoving ? carry : apply}
      />
    </g>
  );
}

/** One model's view of the canvas, beside its loss. */
export function ModelPanel(props: Props): JSX.Element {
  const { entrant, classes, data, children } = props;
  const t = useT();
  const { name } = entrant;
  const isSplit = classes.length > 2 && (name === "logistic" || name === "svm");
  const corner: Point = [VIEW.x[1], VIEW.y[1]];
  return (
    <Panels shares={[5, 2]} least={100}>
      <Chart title={t(`model.${name}`)} {...VIEW} height={250} equal bare>
        <Territory entrant={entrant} classes={classes} />
        <PlaneFrame />
        <Examples data={data} entrant={entrant} />
        {isSplit && <Label at={corner} text={t("split")} side="left" color="muted" size={12} />}
        <Editor {...props} />
        {children}
      </Chart>
      <LossChart entrant={entrant} labels={data.targets} />
    </Panels>
  );
}

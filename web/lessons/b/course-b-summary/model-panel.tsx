import type { ComponentChildren, JSX } from "preact";
import { DataPoints, type Edits, type PointSet, useT } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  Label,
  type Point,
  Points,
  percent,
  Segments,
} from "../../../marks/index.ts";
import { PlaneFrame } from "../../shared/plane-frame.tsx";
import { Brush } from "./brush.tsx";
import { dab, INKS, SIDE, type Tool } from "./canvas.ts";
import { type Entrant, MARGINS } from "./comparison.ts";
import { Territory } from "./territory.tsx";

const FORMULAS = {
  logistic: "log(1 + e⁻ᵗ)",
  softmax: "−log p",
  perceptron: "max(0, −t)",
  svm: "max(0, 1 − t)",
};

/** A disc under each point that pulls. Its area beyond the point is in proportion to the pull. */
function Pulls({ points, entrant }: { points: Point[]; entrant: Entrant }): JSX.Element {
  const { name, pulls } = entrant;
  // A support vector must show, however lightly it pulls.
  const least = name === "svm" ? 0.18 : 0;
  const sizes = pulls.map((pull) => (pull > 0 ? Math.max(pull, least) : 0));
  const pulling = sizes.flatMap((size, i) => (size > 0.005 ? i : []));
  const radii = pulling.map((i) => Math.sqrt(12 + 100 * sizes[i]));
  return (
    <Points points={pulling.map((i) => points[i])} radius={radii} color="loss" opacity={0.36} />
  );
}

function LossChart({ entrant, labels }: { entrant: Entrant; labels: number[] }): JSX.Element {
  const t = useT();
  const { name, curve, riders, pulls } = entrant;
  const [low, high] = MARGINS;
  const pulling = pulls.filter((pull) => pull > 0).length;
  return (
    <Chart title={t(`loss.${name}`)} x={[low - 0.3, high + 0.3]} y={[-1.1, 3.7]} height={92} bare>
      <Segments from={[[low, 0]]} to={[[high, 0]]} color="muted" width={1} />
      <Segments from={[[0, 0]]} to={[[0, 3.5]]} color="muted" width={1} />
      <Pulls points={riders} entrant={entrant} />
      <Curve points={curve} color="loss" />
      <Points points={riders} labels={labels} radius={2.3} />
      {[0, 1].map((at) => (
        <Label key={at} at={[at, 0]} text={String(at)} side="below" color="muted" size={11} />
      ))}
      <Label at={[high, -1]} text={t("margin")} side="left" color="muted" size={11} gap={0} />
      <Label at={[high, 3.1]} text={FORMULAS[name]} side="left" color="loss" size={12} gap={0} />
      <Label at={[high, 2.1]} text={t("pulling", { n: pulling })} side="left" size={12} gap={0} />
    </Chart>
  );
}

interface Props {
  entrant: Entrant;
  classes: number[];
  data: PointSet;
  tool: Tool;
  onEdit: (edits: Edits) => void;
  /** Drawn over the plane. */
  children?: ComponentChildren;
}

/** One model's view of the canvas, above its loss with every point riding on it. */
export function ModelPanel({ entrant, classes, data, tool, onEdit, children }: Props): JSX.Element {
  const t = useT();
  const { name, accuracy } = entrant;
  const isSplit = classes.length > 2 && (name === "logistic" || name === "svm");

  function apply(at: Point): void {
    const edits = dab(data, tool, at);
    if (edits) onEdit(edits);
  }

  // The keyboard's way to paint: Enter dabs beside the point that has the focus.
  function dabBeside(index: number): void {
    const [x1, x2] = data.points[index];
    apply(tool in INKS ? [x1 + 0.25, x2] : [x1, x2]);
  }

  return (
    <div style={{ display: "grid", gap: "4px" }}>
      <Chart title={t(`model.${name}`)} x={SIDE} y={SIDE} height={240} equal bare>
        <Territory entrant={entrant} classes={classes} />
        <PlaneFrame />
        <Pulls points={data.points} entrant={entrant} />
        <DataPoints
          data={data}
          radius={2.8}
          onEdit={onEdit}
          onPress={tool === "move" ? undefined : dabBeside}
          removable
        />
        <Label
          at={[SIDE[0], SIDE[0]]}
          text={t("correct", { share: percent(accuracy) })}
          side="right"
          size={12}
          gap={4}
        />
        {isSplit && (
          <Label at={[SIDE[1], SIDE[1]]} text={t("split")} side="left" color="muted" size={12} />
        )}
        {tool !== "move" && <Brush spacing={tool === "erase" ? 2 : 13} onDab={apply} />}
        {children}
      </Chart>
      <LossChart entrant={entrant} labels={data.targets} />
    </div>
  );
}

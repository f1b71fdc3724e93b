import type { JSX } from "preact";
import { DataPoints, type Edits, Ledger, type PointSet, Text, useT } from "../../../kit/index.ts";
import { Arrow, Boundary, Chart, format, HalfPlane, Label, Points } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { Street } from "../../shared/street.tsx";
import type { Update } from "./learners.ts";

interface Props {
  name: "perceptron" | "logistic" | "svm";
  data: PointSet;
  update: Update;
  hasStarted: boolean;
  onEdit: (edits: Edits) => void;
}

/** One learner's boundary, above the arithmetic of the step that led to it. */
export function LearnerPanel({ name, data, update, hasStarted, onEdit }: Props): JSX.Element {
  const t = useT();
  const { before, after, margins, sum } = update;
  const pulls = update.pulls.map((pull) => (hasStarted ? pull : null));
  const rows = data.points.map((point, i) => {
    const pull = pulls[i];
    return [i + 1, format(margins[i], 3), pull, pull ? [...point, 1].map((x) => pull * x) : null];
  });
  const rings = pulls.map((pull) => (pull ? 7 + 10 * Math.abs(pull) : 0));
  const values = {
    before: biasLast(before),
    sum: biasLast(sum),
    after: biasLast(after),
    w: [before[1], before[2], 0],
  };
  return (
    <>
      <Chart title={t(name)} x={[-3, 3]} y={[-2.4, 2.6]} xLabel="x₁" yLabel="x₂" height={230} equal>
        {name !== "svm" && <HalfPlane coefficients={after} />}
        <Boundary coefficients={before} color="muted" dashed />
        {name === "svm" && hasStarted ? (
          <Street coefficients={after} />
        ) : (
          <Boundary coefficients={after} />
        )}
        <Arrow from={[0, 0]} to={[after[1], after[2]]} />
        {hasStarted && (
          <Label at={[after[1] / 2, after[2] / 2]} text="w" side="left" color="model" />
        )}
        <Points points={data.points} radius={rings} color="loss" hollow />
        {data.points.map((point, i) => (
          <Label key={i} at={point} text={String(i + 1)} side="below" gap={18} />
        ))}
        <DataPoints data={data} onEdit={onEdit} snap={0.25} removable />
      </Chart>
      <Ledger
        head={["#", "t", t("pull"), t("adds")]}
        rows={rows}
        marked={pulls.flatMap((pull, i) => (pull ? i : []))}
        foot={["Σ", "", "", hasStarted ? values.sum : null]}
        digits={2}
      />
      <Text name={hasStarted ? name : "start"} values={values} />
    </>
  );
}

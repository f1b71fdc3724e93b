import { DataPoints, defineLesson, edits, Notes, pointSet } from "../../kit/index.ts";
import { Boundary, Chart, type Range } from "../../marks/index.ts";
import { ScoreShade } from "../shared/score-shade.tsx";

const VIEW: { x: Range; y: Range } = { x: [-3.6, 3.6], y: [-3, 3] };

export default defineLesson({
  state: { edits: edits() },

  compute({ edits }, engine) {
    const data = pointSet(engine, "blobs", { n: 24, seed: 3 }, edits);
    const fit = engine.fit({ ...data.table, model: { kind: "glm", family: "binomial" } });
    return { data, fit, grid: engine.grid(fit, { ...VIEW, size: 8 }) };
  },

  view: ({ result: { data, fit, grid }, set, t }) => (
    <>
      <Chart
        title={t("chart")}
        {...VIEW}
        height={380}
        equal
        bare
        onPress={(point) => set({ edits: data.added(point) })}
      >
        <ScoreShade of={grid} levels={[0, 0.75, 1.5, 2.25, 3]} />
        <Boundary coefficients={fit.coefficients} label="p = ½" width={2.5} />
        <DataPoints data={data} onEdit={(edits) => set({ edits })} removable />
      </Chart>
      <Notes of={[fit]} />
    </>
  ),

  quantities: ({ result: { fit } }) => ({ steps: fit.iterations, theta: fit.coefficients }),
  checks: [],
  questions: [],
  excerpts: [],
  table: ({ data }) => data.table,
});

import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  type Edits,
  edits,
  type GridOptions,
  type Kernel,
  memo,
  Notes,
  pointSet,
  Readouts,
  seed,
  slider,
  vector,
  Yours,
} from "../../../kit/index.ts";
import {
  Chart,
  Contours,
  clamp,
  Handle,
  linspace,
  Panels,
  Points,
  percent,
  type Range,
  Shade,
} from "../../../marks/index.ts";
import { ScoreShade } from "../../shared/score-shade.tsx";
import { checks } from "./checks.ts";
import { KERNELS, kernelNamed, train } from "./machine.ts";

const SIDE: Range = [-2.8, 2.8];
const VIEW = { x: SIDE, y: SIDE };
const SQUARE = { ...VIEW, xLabel: "x₁", yLabel: "x₂", height: 360, equal: true };

/** Everything that a drag of z leaves as it is. */
const fitted = memo((engine, seed: number, edits: Edits, kernel: Kernel, lattice: GridOptions) => {
  const data = pointSet(engine, "rings", { seed }, edits);
  const machine = train(engine, data.table, kernel, seed);
  return { data, ...machine, grid: engine.grid(machine.fit, lattice) };
});

export default defineLesson({
  state: {
    kernel: choice(KERNELS, "gaussian"),
    gamma: slider(1, [0.01, 1000], { log: true }),
    brush: choice(["inner", "outer"]),
    probe: vector([1.1, 1], SIDE),
    edits: edits(),
    seed: seed(),
  },

  compute(state, engine) {
    const kernel = kernelNamed(state.kernel, state.gamma);
    // Narrower bumps need a finer lattice.
    const sharpness = state.kernel === "gaussian" ? Math.sqrt(state.gamma) : 0;
    const lattice = { ...VIEW, size: Math.round(clamp(14 * sharpness, [40, 110])) };
    const model = fitted(engine, state.seed, state.edits, kernel, lattice);
    const { data } = model;
    const rule = { kind: "kernel" as const, ...kernel, vectors: [[...state.probe]], weights: [1] };
    return {
      ...model,
      bump: engine.grid({ features: data.table.features, rule }, lattice),
      similarities: engine.kernel(kernel, data.points, state.probe),
    };
  },

  view({ state, result, set, t, control }) {
    const { data, fit, grid, bump, similarities } = result;
    const largest = state.kernel === "gaussian" ? 1 : Math.max(...similarities, 1e-9);
    const radii = similarities.map((k) => 1.5 + 6 * Math.sqrt(Math.max(k, 0) / largest));
    const label = Number(state.brush === "outer");
    return (
      <>
        <Panels>
          <Chart
            title={t("decision")}
            {...SQUARE}
            onPress={(point) => set({ edits: data.added([...point, label]) })}
          >
            <ScoreShade of={grid} levels={[0, 0.5, 1]} />
            <Yours of="kernel-decision" />
            <Contours of={grid} values={grid.scores[0]} levels={[0]} color="model" width={2.2} />
            <Points
              points={fit.support.map((i) => data.points[i])}
              radius={7.5}
              opacity={0.6}
              hollow
            />
            <DataPoints data={data} onEdit={(edits) => set({ edits })} removable />
          </Chart>
          <Chart title={t("similarity")} {...SQUARE}>
            <Shade
              of={bump}
              values={bump.scores[0]}
              levels={linspace([0.03 * largest, 0.9 * largest], 5)}
              opacity={0.08}
              color="model"
            />
            <Yours of="rbf-kernel" />
            <Points {...data} radius={radii} opacity={0.85} />
            <Handle
              at={state.probe}
              name={t("probe")}
              label="z"
              onMove={(probe) => set({ probe })}
            />
          </Chart>
        </Panels>
        <Controls>
          {control("kernel")}
          {state.kernel === "gaussian" && control("gamma")}
          {control("brush")}
        </Controls>
        <Readouts
          items={[
            { label: t("trainAccuracy"), value: percent(result.trainAccuracy) },
            { label: t("testAccuracy"), value: percent(result.testAccuracy), color: "model" },
            { label: t("support"), value: `${fit.support.length} / ${data.points.length}` },
          ]}
        />
        <Notes of={[fit]} except={["intercept-not-unique"]} />
      </>
    );
  },

  quantities: ({ result: { fit, data, testAccuracy } }) => ({
    support: fit.support.length,
    n: data.points.length,
    accuracy: percent(testAccuracy),
  }),

  checks,
  questions: [{ change: { edits: { 100: [0, 0, 1] } }, answer: "b" }],
  excerpts: ["kernel", "smo"],
  table: ({ data }) => data.table,
});

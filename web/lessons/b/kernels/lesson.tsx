import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  type Edits,
  edits,
  type GridOptions,
  given,
  Harmless,
  harmless,
  type Kernel,
  memo,
  Notes,
  pointSet,
  Readouts,
  Solution,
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
  type Point,
  Points,
  percent,
  type Range,
  Shade,
} from "../../../marks/index.ts";
import { RescaledNote, rescaled } from "../../shared/rescaled.tsx";
import { ScoreShade } from "../../shared/score-shade.tsx";
import { checks } from "./checks.ts";
import { KERNELS, kernelNamed, train } from "./machine.ts";

const SIDE: Range = [-2.8, 2.8];
const VIEW = { x: SIDE, y: SIDE };
const SQUARE = { xLabel: "x₁", yLabel: "x₂", height: 360, equal: true };

/** Everything that a drag of z leaves as it is. */
const fitted = memo((engine, seed: number, edits: Edits, kernel: Kernel, lattice: GridOptions) => {
  const data = rescaled(pointSet(engine, "rings", { seed }, edits), VIEW);
  const machine = train(engine, data, kernel, seed);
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
    const { data, fit, grid, bump, similarities, testAccuracy } = result;
    const largest = state.kernel === "gaussian" ? 1 : Math.max(...similarities, 1e-9);
    const radii = similarities.map((k) => 1.5 + 6 * Math.sqrt(Math.max(k, 0) / largest));
    const label = Number(state.brush === "outer");
    return (
      <>
        <Panels>
          <Chart
            title={t("decision")}
            {...SQUARE}
            {...data.axes}
            onPress={(point) => set({ edits: data.added([...point, label]) })}
          >
            <ScoreShade of={grid} levels={[0, 0.5, 1]} />
            <Yours of="kernel-decision" />
            <Contours of={grid} values={grid.scores[0]} levels={[0]} color="model" width={2.2} />
            <Solution>
              <Points
                points={fit.support.map((i) => data.points[i])}
                radius={7.5}
                opacity={0.6}
                hollow
              />
            </Solution>
            <DataPoints data={data} onEdit={(edits) => set({ edits })} removable />
          </Chart>
          <Chart title={t("similarity")} {...SQUARE} {...data.axes}>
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
        <Harmless>
          <Readouts
            items={[
              { label: t("trainAccuracy"), value: percent(result.trainAccuracy) },
              {
                label: t(data.isOwn ? "heldOutAccuracy" : "testAccuracy"),
                value: testAccuracy === null ? null : percent(testAccuracy),
                color: "model",
              },
              { quantity: "support" },
            ]}
          />
        </Harmless>
        <Notes of={[fit]} except={["intercept-not-unique"]} />
        <RescaledNote data={data} />
      </>
    );
  },

  quantities: ({ result: { fit, data, trainAccuracy, testAccuracy } }) => ({
    n: given(data.points.length),
    support: fit.support.length,
    trainAccuracy: harmless(trainAccuracy),
    testAccuracy: harmless(testAccuracy),
  }),

  scenes: {
    linear: { kernel: "linear" },
    quadratic: { kernel: "quadratic" },
    narrow: { gamma: 15 },
    spiky: { gamma: 1000 },
  },

  checks,
  questions: [
    {
      change: { edits: { 100: [0, 0, 1] } },
      answer: "b",
      derive(_, { result }, engine) {
        const innerRing = linspace([0, 2 * Math.PI]).map(
          (at): Point => [Math.cos(at), Math.sin(at)],
        );
        const [x1, x2] = [0, 1].map((j) => [0, ...innerRing.map((point) => point[j])]);
        const [centre, ...around] = engine.predict(result.fit, { x1, x2 }).values;
        const isOpen = around.includes(1);
        return { a: centre === 0, b: centre === 1 && !isOpen, c: isOpen };
      },
    },
  ],
  points: ({ data }) => data.source,
  excerpts: ["kernel", "smo"],
  table: ({ data }) => data.source.table,
});

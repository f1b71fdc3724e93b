import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  given,
  harmless,
  near,
  pointSet,
  Solution,
  seed,
} from "../../../kit/index.ts";
import { Chart, Label, Panels, Points, type Range } from "../../../marks/index.ts";
import { RescaledNote, rescaled } from "../../shared/rescaled.tsx";
import { Street } from "../../shared/street.tsx";
import { checks, OVERLAP } from "./checks.ts";
import { Monitor } from "./monitors.tsx";
import { examine, THEOREMS } from "./theorems.ts";
import { Verdicts } from "./verdicts.tsx";

const SIDE: Range = [-3, 3];

export default defineLesson({
  state: {
    theorem: choice(THEOREMS),
    brush: choice(["positive", "negative"]),
    edits: edits(),
    seed: seed(),
  },

  compute(state, engine) {
    const source = pointSet(engine, "thin", { seed: state.seed }, state.edits);
    const data = rescaled(source, { x: SIDE, y: SIDE });
    return { data, findings: examine(engine, data.table) };
  },

  view({ state, result: { data, findings }, set, t, control }) {
    const { street } = findings;
    const label = Number(state.brush === "positive");
    const support = street?.support.map((i) => data.points[i]) ?? [];
    return (
      <>
        <Panels>
          <Chart
            title={t("plane")}
            {...data.axes}
            xLabel="x₁"
            yLabel="x₂"
            height={360}
            equal
            onPress={(point) => set({ edits: data.added([...point, label]) })}
          >
            <Solution>
              {street?.coefficients ? (
                <Street coefficients={street.coefficients} color="best" />
              ) : (
                <Label
                  at={[0, 2.6]}
                  text={t(findings.mistakes.bound === null ? "inseparable" : "tooThin")}
                  color="model"
                  side="centre"
                />
              )}
            </Solution>
            <Points points={support} radius={8} color="best" hollow />
            <DataPoints data={data} onEdit={(edits) => set({ edits })} removable />
          </Chart>

          <div style={{ display: "grid", gap: "14px" }}>
            <Monitor theorem={state.theorem} findings={findings} labels={data.targets} />
            <Verdicts
              findings={findings}
              chosen={state.theorem}
              onChoose={(theorem) => set({ theorem })}
            />
          </div>
        </Panels>
        <Controls>{control("brush")}</Controls>
        <RescaledNote data={data} />
      </>
    );
  },

  quantities: ({ state, result: { findings }, t }) => ({
    opened: given(t(`theorem.${state.theorem}`)),
    first: t(findings.mistakes.standing),
    second: t(findings.unique.standing),
    third: t(findings.sparse.standing),
    fourth: t(findings.gradient.standing),
    gap: harmless(findings.gradient.gap),
    bound: findings.mistakes.bound,
    updates: findings.mistakes.mistakes,
    margin: findings.street?.margin,
    support: findings.street?.support.length,
  }),

  scenes: {
    pinched: { edits: { 40: [0.1, 0.15, 1] } },
    unique: { theorem: "unique" },
    sparse: { theorem: "sparse" },
    gradient: { theorem: "gradient" },
    overlap: { edits: OVERLAP },
  },
  thumbnail: { charts: [1, 2], scene: "pinched" },
  sceneCharts: { pinched: 2, overlap: 2 },

  checks,
  questions: [
    {
      change: { edits: { 40: [2.8, 2.8, 1] } },
      answer: "b",
      derive({ result: { findings: was } }, { result: { findings: is } }) {
        const stays = near(is.street?.coefficients ?? null, was.street?.coefficients ?? null, 1e-4);
        const growth = Number(is.mistakes.bound) / Number(was.mistakes.bound);
        return { a: stays && near(growth, 1), b: stays && growth > 1.01, c: !stays && growth < 1 };
      },
    },
  ],
  points: ({ data }) => data.source,
  excerpts: ["widest-direction", "duality-gap", "softmax-gradient"],
  table: ({ data }) => data.source.table,
});

import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  pointSet,
  seed,
} from "../../../kit/index.ts";
import { Chart, Label, Panels, Points, type Range } from "../../../marks/index.ts";
import { Street } from "../../shared/street.tsx";
import { checks } from "./checks.ts";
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
    const data = pointSet(engine, "thin", { seed: state.seed }, state.edits);
    return { data, findings: examine(engine, data.table) };
  },

  view({ state, result: { data, findings }, set, t, control }) {
    const { street } = findings;
    const label = Number(state.brush === "positive");
    const support = street?.support.map((i) => data.points[i]) ?? [];
    return (
      <Panels>
        <div>
          <Chart
            title={t("plane")}
            x={SIDE}
            y={SIDE}
            xLabel="x₁"
            yLabel="x₂"
            height={360}
            equal
            onPress={(point) => set({ edits: data.added([...point, label]) })}
          >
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
            <Points points={support} radius={8} color="best" hollow />
            <DataPoints data={data} onEdit={(edits) => set({ edits })} removable />
          </Chart>
          <Controls>{control("brush")}</Controls>
        </div>
        <div style={{ display: "grid", gap: "14px" }}>
          <Verdicts
            findings={findings}
            chosen={state.theorem}
            onChoose={(theorem) => set({ theorem })}
          />
          <Monitor theorem={state.theorem} findings={findings} labels={data.targets} />
        </div>
      </Panels>
    );
  },

  quantities: ({ state, result: { findings }, t }) => ({
    opened: t(`theorem.${state.theorem}`),
    first: t(findings.mistakes.standing),
    second: t(findings.unique.standing),
    third: t(findings.sparse.standing),
    fourth: t(findings.gradient.standing),
    gap: findings.gradient.gap,
  }),

  checks,
  questions: [{ change: { edits: { 40: [2.8, 2.8, 1] } }, answer: "b" }],
  excerpts: ["widest-direction", "duality-gap", "softmax-gradient"],
  table: ({ data }) => data.table,
});

import {
  atStep,
  Controls,
  defineLesson,
  edits,
  Given,
  given,
  harmless,
  near,
  Readouts,
  Solution,
  slider,
  steps,
  Text,
  vector,
  Yours,
} from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  Handle,
  Label,
  Line,
  Panels,
  type Point,
  Points,
  type Range,
} from "../../../marks/index.ts";
import { contactsOf, softThreshold, summaryOf } from "./budget.ts";
import { checks } from "./checks.ts";
import { Contact, Diamond, Disc } from "./shapes.tsx";

const PLANE = {
  x: [-2, 3.2],
  y: [-2, 2.6],
  xLabel: "β₁",
  yLabel: "β₂",
  height: 300,
  equal: true,
} as const;
/** The reader's optimum may lie in any quadrant. */
const CENTRED = { ...PLANE, x: [-2.8, 2.8], y: [-2.6, 2.6] } as const;
const INPUTS: Range = [-4.5, 4.5];
const NAMES = ["β₁", "β₂"];

export default defineLesson({
  state: {
    optimum: vector([2, 0.7], [-3.2, 3.2]),
    budget: slider(1, [0.3, 2], { step: 0.05 }),
    correlation: slider(0.4, [-0.9, 0.9], { step: 0.05 }),
    step: steps(),
    edits: edits(),
  },

  compute({ optimum, budget, step, edits, ...state }, engine) {
    const { pasted, own } = summaryOf(engine, edits);
    const { correlation } = own ?? state;
    const contacts = contactsOf(engine, optimum, correlation, budget);
    const threshold = contacts.lasso.penalty / 2;
    const half = [threshold, threshold + 7].map(
      (z): Point => [z, softThreshold(engine, z, threshold)],
    );
    return {
      ...contacts,
      ...{ pasted, own, correlation, threshold },
      rule: [...half.map(([z, b]): Point => [-z, -b]).reverse(), ...half],
      now: atStep(contacts.trace, step),
    };
  },

  view({ state: { optimum, budget }, result, set, t, control }) {
    const { lasso, ridge, spectrum, trace, now, threshold, rule, own, correlation } = result;
    const plane = own ? CENTRED : PLANE;
    const sofar = trace.slice(0, now.step + 1);
    const stairs = sofar.map(({ coefficients: [a, b] }): Point => [a, b]);
    const updates = sofar.slice(1).slice(-2);
    const handle = (
      <Handle
        at={optimum}
        name={t("field.optimum")}
        label={t("optimum")}
        color="data"
        onMove={(optimum) => set({ optimum })}
      />
    );
    return (
      <>
        <Panels>
          <Chart title={t("diamond")} {...plane}>
            <Given>
              <Diamond budget={budget} />
              <Label at={[plane.x[0], 0]} text="β₂ = 0" gap={9} size={12} />
              <Label at={[0, plane.y[0]]} text="β₁ = 0" size={12} />
              {own && <Points points={[own.optimum]} shape="cross" />}
            </Given>
            <Solution>
              <Contact {...{ optimum, spectrum }} fit={lasso} color="model" />
              <Curve points={stairs} width={1.2} dots />
            </Solution>
            {handle}
          </Chart>
          <Chart title={t("disc")} {...plane}>
            <Given>
              <Disc {...{ budget, correlation }} />
            </Given>
            <Solution>
              <Contact {...{ optimum, spectrum }} fit={ridge} color="rival" />
            </Solution>
            {handle}
          </Chart>
        </Panels>
        <Panels>
          <Chart
            title={t("threshold")}
            x={INPUTS}
            y={[-2.4, 2.4]}
            xLabel={t("alone")}
            yLabel={t("updated")}
            height={140}
          >
            <Line coefficients={[0, 1]} color="muted" width={1} dashed />
            <Yours of="soft-threshold" />
            <Solution>
              <Band x={[-threshold, threshold]} opacity={0.16} />
              <Curve points={rule} />
              {updates.map(({ step, coordinate, unpenalized, coefficients }) => {
                const j = Number(coordinate);
                const at: Point = [Number(unpenalized), coefficients[j]];
                return (
                  <g key={j}>
                    <Points points={[at]} color="model" hollow={step < now.step} />
                    <Label at={at} text={NAMES[j]} color="model" side={j ? "below" : "above"} />
                  </g>
                );
              })}
            </Solution>
          </Chart>
          <div>
            <Readouts
              items={[
                { quantity: "lasso", color: "model" },
                { quantity: "ridge", color: "rival" },
              ]}
            />
            <Solution>
              <Text
                name={now.coordinate === null ? "start" : "update"}
                values={{
                  j: Number(now.coordinate) + 1,
                  z: now.unpenalized,
                  updated: now.coefficients[Number(now.coordinate)],
                }}
              />
            </Solution>
          </div>
        </Panels>
        {own && <Text name="own" values={{ correlation }} />}
        <Controls>
          {control("budget")}
          {!own && control("correlation")}
          {control("step", { last: trace.length - 1 })}
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { lasso, ridge, threshold } }) => ({
    optimum: given(state.optimum),
    budget: given(state.budget),
    lasso: lasso.at,
    first: lasso.at[0],
    second: lasso.at[1],
    ridge: ridge.at,
    lambda: lasso.penalty,
    threshold,
    rss: harmless(lasso.rss),
  }),

  scenes: {
    side: { optimum: [1.7, 1.4] },
    otherCorner: { optimum: [0.5, 2] },
    inside: { optimum: [0.5, 0.3] },
    uncorrelated: { correlation: 0 },
    staircase: { optimum: [1.9, 1.5], correlation: 0.7 },
  },

  checks,
  questions: [
    {
      change: { correlation: 0.9 },
      answer: "b",
      derive({ result: before }, { result: after }) {
        const lassoStays = near(after.lasso.at, before.lasso.at);
        const ridgeEvens = after.ridge.at[1] > before.ridge.at[1] + 0.05;
        return {
          a: !lassoStays && ridgeEvens,
          b: lassoStays && ridgeEvens,
          c: lassoStays && !ridgeEvens,
        };
      },
    },
  ],
  points: ({ pasted }) => pasted,
  suitPoints: ({ result }) => ({ optimum: result.own?.optimum }),
  excerpts: ["coordinate-descent"],
  table: ({ table, pasted }) => (pasted.isOwn ? pasted.table : table),
});

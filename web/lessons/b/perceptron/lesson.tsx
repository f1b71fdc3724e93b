import {
  Action,
  Controls,
  choice,
  defineLesson,
  list,
  memo,
  seed,
  slider,
  steps,
  Text,
  Yours,
} from "../../../kit/index.ts";
import { Boundary, Chart, HalfPlane, Label, Panels, Points, zip } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { Boundaries } from "../../shared/boundaries.tsx";
import { checks } from "./checks.ts";
import { Deck } from "./deck.tsx";
import { SqueezeChart } from "./squeeze-chart.tsx";
import { DATA, fullOrder, marginOf, SEED, squeezed, tenEndings, train } from "./training.ts";

const TO_THE_END = steps().initial;
const trained = memo(train);

export default defineLesson({
  state: {
    data: choice(DATA),
    order: list([], [0, 39], 40),
    gap: slider(1, [0.2, 2], { log: true }),
    step: steps(),
    seed: seed(SEED),
  },

  compute(state, engine) {
    const { table, radius, margin, bound } = squeezed(engine, state.data, state.seed, state.gap);
    const { x1, x2, y } = table.columns;
    const order = fullOrder(state.order, y.length);
    const { weights, culprits, isFinished } = trained(engine, table, order);
    const step = Math.min(state.step, culprits.length);
    const row = culprits[Math.max(step - 1, 0)];
    const [before, after] = [weights[Math.max(step - 1, 0)], weights[step]];
    // Any number that depends on the order serves as the seed of the next shuffle.
    const shuffleSeed = order.reduce((hash, entry) => (31 * hash + entry) % 1_000_003, 0);
    return {
      ...{ table, order, weights, culprits, isFinished, step, row, before, after, radius },
      margin: margin ?? 0,
      bound: bound ?? 1,
      points: zip(x1, x2),
      marginBefore: marginOf(engine, table, before, row),
      marginAfter: marginOf(engine, table, after, row),
      shuffled: engine.shuffle(y.length, shuffleSeed),
    };
  },

  background: {
    dependsOn: ["data", "seed", "gap"],
    *run({ data, seed, gap }, engine) {
      yield tenEndings(engine, squeezed(engine, data, seed, gap).table);
    },
  },

  view({ result, later: endings = [], set, t, control }) {
    const { points, order, culprits, step, row, before, after } = result;
    const labels = result.table.columns.y;
    const reorder = (to: number[]): void => set({ order: to, step: TO_THE_END });
    const verdict = result.marginAfter > 0 ? "fixed" : "stillWrong";
    return (
      <>
        <Panels shares={[1, 1.25]}>
          <Chart
            title={t("plane")}
            x={[-2.6, 2.6]}
            y={[-2.6, 2.6]}
            xLabel="x₁"
            yLabel="x₂"
            height={320}
            equal
          >
            <HalfPlane coefficients={after} opacity={0.06} />
            <Boundaries lines={endings} color="muted" width={0.8} />
            <Yours of="perceptron-update" />
            <Boundary coefficients={before} width={1.2} dashed />
            <Boundary coefficients={after} width={2.5} />
            <Points points={points} labels={labels} />
            {step > 0 && <Points points={[points[row]]} radius={10} color="loss" hollow />}
            {step > 0 && <Label at={points[row]} text={`${row + 1}`} gap={12} color="loss" />}
          </Chart>
          <div>
            <SqueezeChart {...result} height={215} />
            {/* A constant height keeps the deck and the transport under the pointer. */}
            <div style={{ minHeight: "100px" }}>
              <Text name={step > 0 ? "update" : "start"} />
              {step > 0 && <Text name={verdict} />}
              {result.isFinished && step === culprits.length && <Text name="finished" />}
            </div>
          </div>
        </Panels>
        <Deck {...{ order, labels }} culprits={culprits.slice(0, step)} onReorder={reorder} />
        <Controls>
          {control("step", { last: culprits.length })}
          {control("gap", { also: { step: TO_THE_END }, marks: [{ at: 1, label: "1" }] })}
          {control("data", { also: { order: [], step: TO_THE_END } })}
          <Action label={t("shuffle")} onPress={() => reorder(result.shuffled)} />
        </Controls>
      </>
    );
  },

  quantities({ result }) {
    const { step, row, before, after, marginBefore, marginAfter, radius, margin, bound } = result;
    return {
      ...{ step, marginBefore, marginAfter, radius, margin, bound },
      card: row + 1,
      updates: result.culprits.length,
      sign: result.table.columns.y[row] > 0 ? "+" : "−",
      x: [...result.points[row], 1],
      before: biasLast(before),
      after: biasLast(after),
    };
  },

  checks,
  questions: [{ change: { order: [33] }, answer: "b" }],
  excerpts: ["perceptron", "widest-direction"],
  table: ({ table }) => table,
});

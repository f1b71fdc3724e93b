import {
  Action,
  Controls,
  choice,
  DataPoints,
  defineLesson,
  type Edits,
  edits,
  Given,
  given,
  Harmless,
  harmless,
  list,
  memo,
  near,
  seed,
  slider,
  steps,
  Text,
  Yours,
} from "../../../kit/index.ts";
import {
  along,
  Boundary,
  Chart,
  HalfPlane,
  Label,
  Panels,
  Points,
  zip,
} from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { Boundaries } from "../../shared/boundaries.tsx";
import { PointEditor } from "../../shared/point-editor.tsx";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { checks } from "./checks.ts";
import { Deck } from "./deck.tsx";
import { SqueezeChart } from "./squeeze-chart.tsx";
import {
  DATA,
  fullOrder,
  HOPELESS_EPOCHS,
  marginOf,
  SEED,
  squeezed,
  tenEndings,
  train,
} from "./training.ts";

const TO_THE_END = steps().initial;
const trained = memo(train);

export default defineLesson({
  state: {
    data: choice(DATA),
    order: list([], [0, 239], 240),
    gap: slider(1, [0.2, 2], { log: true }),
    step: steps(),
    edits: edits(),
    seed: seed(SEED),
  },

  compute(state, engine) {
    const { seed, edits, gap } = state;
    const { data, table, radius, margin, bound } = squeezed(engine, {
      data: state.data,
      seed,
      edits,
      gap,
    });
    const { x1, x2, y } = table.columns;
    const order = fullOrder(state.order, y.length);
    const { weights, culprits, isFinished } = trained(
      engine,
      table,
      order,
      bound === null ? HOPELESS_EPOCHS : undefined,
    );
    const step = Math.min(state.step, culprits.length);
    const row = culprits[Math.max(step - 1, 0)];
    const [before, after] = [weights[Math.max(step - 1, 0)], weights[step]];
    // Any number that depends on the order serves as the seed of the next shuffle.
    const shuffleSeed = order.reduce((hash, entry) => (31 * hash + entry) % 1_000_003, 0);
    return {
      ...{ table, order, weights, culprits, isFinished, step, row, before, after, radius },
      ...{ data, margin, bound },
      points: zip(x1, x2),
      marginBefore: marginOf(engine, table, before, row),
      marginAfter: marginOf(engine, table, after, row),
      shuffled: engine.shuffle(y.length, shuffleSeed),
    };
  },

  background: {
    dependsOn: ["data", "seed", "edits", "gap"],
    *run({ data, seed, edits, gap }, engine) {
      const { table, bound } = squeezed(engine, { data, seed, edits, gap });
      yield bound === null ? [] : tenEndings(engine, table);
    },
  },

  view({ state, result, later: endings = [], set, t, control, isConcealed }) {
    const { data, points, order, culprits, step, row, before, after } = result;
    const labels = result.table.columns.y;
    const reorder = (to: number[]): void => set({ order: to, step: TO_THE_END });
    const verdict = result.marginAfter > 0 ? "fixed" : "stillWrong";
    const edit = (edits: Edits): void => set({ edits, step: TO_THE_END });
    // Squeezed points are not where the data put them, and would slip from under the pointer.
    const isDraggable = state.gap === 1;
    const ending = result.isFinished ? "finished" : "unfinished";
    return (
      <>
        <Panels shares={[1, 1.25]}>
          <Chart
            title={t("plane")}
            {...data.axes}
            onPress={isDraggable ? (point) => edit(data.added(point)) : undefined}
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
            {isDraggable ? (
              <DataPoints data={data} onEdit={edit} removable />
            ) : (
              <>
                <Points points={points} labels={labels} />
                <PointEditor
                  data={data}
                  at={points}
                  rowAt={(place, i) => along(place, along(data.points[i], points[i], -1))}
                  onEdit={edit}
                />
              </>
            )}
            {step > 0 && <Points points={[points[row]]} radius={10} color="loss" hollow />}
            <Harmless>
              {step > 0 && <Label at={points[row]} text={`${row + 1}`} gap={12} color="loss" />}
            </Harmless>
          </Chart>
          <div>
            <SqueezeChart {...result} height={195} />
            {/* A constant height keeps the deck and the transport under the pointer. */}
            <div style={{ minHeight: "118px" }}>
              <Text name={step > 0 ? "update" : "start"} />
              {step > 0 && <Text name={verdict} />}
              {step === culprits.length && <Text name={ending} />}
            </div>
          </div>
        </Panels>
        <Given>
          <Deck
            {...{ order, labels }}
            culprits={isConcealed ? [] : culprits.slice(0, step)}
            onReorder={reorder}
          />
        </Given>
        <Controls>
          {control("step", { last: culprits.length })}
          {control("gap", { also: { step: TO_THE_END }, marks: [{ at: 1, label: "1" }] })}
          {control("data", { also: { order: [], edits: {}, step: TO_THE_END } })}
          <Given>
            <Action label={t("shuffle")} onPress={() => reorder(result.shuffled)} />
          </Given>
        </Controls>
        <RescaledNote data={data} />
      </>
    );
  },

  quantities({ result }) {
    const { step, row, before, after, marginBefore, marginAfter, radius, margin, bound } = result;
    return {
      step,
      updates: result.culprits.length,
      margin: margin ?? 0,
      bound: bound ?? Infinity,
      radius: harmless(radius),
      card: harmless(row + 1),
      sign: given(result.table.columns.y[row] > 0 ? "+" : "−"),
      x: given([...result.points[row], 1]),
      before: harmless(biasLast(before)),
      after: harmless(biasLast(after)),
      marginBefore: harmless(marginBefore),
      marginAfter: harmless(marginAfter),
    };
  },

  scenes: {
    first: { step: 1 },
    stillWrong: { step: 17 },
    narrow: { gap: 0.5 },
    shuffled: ({ shuffled }) => ({ order: shuffled }),
    overlap: { edits: { 40: [-1, -1, 1] } },
  },

  checks,
  questions: [
    {
      change: { order: [33] },
      answer: "b",
      derive({ result: was }, { result: is }) {
        const isBlamed = is.culprits.includes(33);
        const isSame = near(is.after, was.after);
        return { a: !isBlamed && isSame, b: isBlamed && !isSame, c: isBlamed && isSame };
      },
    },
  ],
  points: ({ data }) => data.source,
  suitPoints: () => ({ order: [], gap: 1, step: TO_THE_END }),
  excerpts: ["perceptron", "widest-direction"],
  table: ({ data, table }) => (data.isMoved ? data.source.table : table),
});

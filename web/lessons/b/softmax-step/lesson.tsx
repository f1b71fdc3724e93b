import {
  Controls,
  defineLesson,
  edits,
  given,
  Harmless,
  harmless,
  near,
  Readouts,
  slider,
  steps,
  Text,
  vector,
} from "../../../kit/index.ts";
import { classColor, format, Panels } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { checks } from "./checks.ts";
import { Outcome, Plane, Pulls, SHIFTS } from "./stages.tsx";
import { earlierPoints, lastStep, lowered, updateAt, withNewPoint } from "./working.ts";

export default defineLesson({
  state: {
    point: vector([0, 2], [-2.5, 2.5]),
    step: steps(1),
    shift: slider(0, SHIFTS, { step: 0.1 }),
    edits: edits(),
  },

  compute({ point, step, shift, edits }, engine) {
    const data = earlierPoints(engine, edits);
    const table = withNewPoint(data.table, point);
    const update = updateAt(engine, table, Math.min(step, lastStep(table)));
    return {
      data,
      table,
      update,
      shifted: lowered(engine, update, shift),
      first: updateAt(engine, table, 1),
    };
  },

  view({ state: { point, step, shift }, result: { data, table, update, shifted }, set, control }) {
    const rules = update.before.pulls.map((pull, k) => ({
      k: given(k + 1),
      sign: harmless(pull < 0 ? "−" : "+"),
      size: harmless(format(Math.abs(pull), 2)),
      theta: harmless(biasLast(update.updated[k])),
    }));
    return (
      <Harmless>
        <Panels>
          <Pulls {...update} />
          <Plane
            {...{ data, update }}
            newPoint={point}
            onMove={(point) => set({ point })}
            onEdit={(edits) => set({ edits })}
          />
        </Panels>
        <Panels>
          <Readouts items={[{ quantity: "x" }, { quantity: "lossBefore", color: "loss" }]} />
          <div>
            {rules.map((values, k) => (
              <div key={k} class={`c-${classColor(k)}`}>
                <Text name={step > 0 ? "rule" : "unmoved"} values={values} />
              </div>
            ))}
          </div>
        </Panels>
        <Outcome {...{ shifted, shift }} after={update.after} onShift={(shift) => set({ shift })} />
        <Controls>
          {control("step", { last: lastStep(table) })}
          <Readouts items={[{ quantity: "lossAfter", color: "loss" }]} />
        </Controls>
        <RescaledNote data={data} />
      </Harmless>
    );
  },

  quantities: ({ result: { update, shifted, first } }) => ({
    x: given([...update.point, 1]),
    label: given(update.label + 1),
    lossBefore: harmless(update.before.loss),
    lossAfter: harmless(shifted.loss),
    chanceAfter: harmless(shifted.probabilities[update.label]),
    firstX: given([...first.point, 1]),
    loser: harmless(biasLast(first.updated[0])),
    winner: harmless(biasLast(first.updated[first.label])),
    scores: harmless(first.after.scores),
    probabilities: harmless(first.after.probabilities),
    firstLossBefore: harmless(first.before.loss),
    firstLossAfter: harmless(first.after.loss),
  }),

  scenes: {
    untrained: { step: 0 },
    elsewhere: { point: [-2, 1] },
    lowered: { shift: 3 },
    next: { step: 2 },
    easy: { step: 3 },
  },
  sceneCharts: { elsewhere: 2, next: 2 },

  checks,
  questions: [
    {
      change: { point: [0, 0] },
      answer: "b",
      derive(_, { result }) {
        const chance = result.update.after.probabilities[2];
        return {
          a: near(chance, 1 / 3),
          b: chance > 0.5 && chance < 0.6,
          c: near(chance, 0.99, 0.01),
        };
      },
    },
  ],
  points: ({ data }) => data.source,
  thumbnail: { charts: [1, 2] },
  excerpts: ["softmax", "softmax-gradient"],
  table: ({ data, table }) => (data.isMoved ? data.source.table : table),
});

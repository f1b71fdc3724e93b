import {
  Controls,
  choice,
  defineLesson,
  type Edits,
  edits,
  given,
  near,
  seed,
  slider,
  Text,
  toggle,
  vector,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { canvas, SCENE_NAMES, TOOLS, VIEW } from "./canvas.ts";
import { checks } from "./checks.ts";
import { compare } from "./comparison.ts";
import { LossChart } from "./loss-chart.tsx";
import { ModelCards } from "./model-cards.tsx";
import { ModelPanel } from "./model-panel.tsx";
import { MODELS } from "./models.ts";
import { Probe, SharedShift } from "./overlays.tsx";
import { Palette } from "./palette.tsx";
import { evidence, presetOf, START, SUBJECTS, TAKEAWAYS, WITH_PROBE } from "./takeaways.ts";

/** A third class along the gap of the `apart` scene, whose own rows end at 39. */
const STRIPE: Edits = Object.fromEntries(
  Array.from({ length: 12 }, (_, k) => {
    const [along, across] = [(k - 5.5) / 2, k % 2 ? 0.25 : -0.25];
    return [40 + k, [across + along, across - along, 2]];
  }),
);

export default defineLesson({
  state: {
    takeaway: choice(["none", ...TAKEAWAYS]),
    /** The model in the large panels; `auto` leaves it to the takeaway. */
    focus: choice(["auto", ...MODELS]),
    scene: choice(SCENE_NAMES, START.scene),
    tool: choice(TOOLS, START.tool),
    C: slider(START.C, [0.01, 10], { log: true }),
    quadratic: toggle(START.quadratic),
    probe: vector(START.probe, VIEW.x, VIEW.y),
    shift: vector(START.shift, [-2.5, 2.5]),
    edits: edits(),
    seed: seed(START.seed),
  },

  compute(state, engine) {
    const data = canvas(engine, state.scene, state.seed, state.edits);
    const probe = WITH_PROBE.includes(state.takeaway) ? state.probe : null;
    const comparison = compare(engine, data, { ...state, probe });
    return { data, ...comparison, values: evidence(engine, state.takeaway, comparison, state.C) };
  },

  view({ state, result: { data, classes, entrants, values }, set, control }) {
    const { takeaway, tool } = state;
    const wipe = (): void => set({ scene: "wiped", edits: {}, tool: "pos" });
    const name = state.focus === "auto" ? (SUBJECTS[takeaway] ?? "logistic") : state.focus;
    const entrant = entrants[name];
    const others = MODELS.filter((other) => other !== name).map((other) => entrants[other]);
    const hasShift = takeaway === "redundancy" && name === "softmax" && !state.quadratic;
    return (
      <>
        <Panels shares={[4, 3]} least={240}>
          <ModelPanel
            {...{ entrant, others, classes, data, tool }}
            onEdit={(edits) => set({ edits })}
          >
            {WITH_PROBE.includes(takeaway) && (
              <Probe entrant={entrant} at={state.probe} onMove={(probe) => set({ probe })} />
            )}
            {hasShift && (
              <SharedShift
                {...{ entrant, classes }}
                at={state.shift}
                onMove={(shift) => set({ shift })}
              />
            )}
          </ModelPanel>
          <LossChart {...{ entrant, others }} labels={data.targets} />
        </Panels>
        <ModelCards
          {...{ entrants, classes }}
          points={data.points}
          chosen={name}
          onChoose={(focus) => set({ focus })}
        />
        <Controls>
          <Palette tool={tool} onPick={(tool) => set({ tool })} onWipe={wipe} />
          {(takeaway === "penalty" || state.C !== START.C) && control("C")}
          {control("quadratic")}
        </Controls>
        {takeaway !== "none" && (
          <blockquote style={{ fontSize: "inherit" }}>
            <Text name={takeaway} values={values} />
          </blockquote>
        )}
      </>
    );
  },

  quantities({ state, result: { data, entrants } }) {
    const pulling = MODELS.map((name) => entrants[name].pulls.filter((pull) => pull > 0).length);
    return {
      n: given(data.points.length),
      C: given(state.C),
      ...Object.fromEntries(MODELS.map((name) => [name, entrants[name].accuracy])),
      ...Object.fromEntries(MODELS.map((name, k) => [`${name}Pulling`, pulling[k]])),
    };
  },

  scenes: {
    ...Object.fromEntries(TAKEAWAYS.map((name) => [name, presetOf(name)])),
    hinge: { focus: "svm" },
    mistakes: { focus: "perceptron" },
  },

  checks,
  questions: [
    {
      setup: { scene: "apart", tool: "third" },
      change: { edits: STRIPE, focus: "softmax" },
      answer: "c",
      derive(_, { result: { data, entrants, table } }, engine) {
        const [logistic, softmax] = [entrants.logistic, entrants.softmax].map(({ rows }) => {
          const rule = { kind: "scores", coefficients: rows } as const;
          const { values } = engine.predict({ features: table.features, rule }, table.columns);
          const found = values.filter((label, i) => label === 2 && data.targets[i] === 2);
          return found.length > Object.keys(STRIPE).length / 2;
        });
        const agree = near(entrants.logistic.rows, entrants.softmax.rows);
        return {
          a: !logistic && !softmax,
          b: logistic && softmax && agree,
          c: softmax && !logistic,
        };
      },
    },
  ],
  points: ({ data }) => data.source,
  thumbnail: { scene: "kernels" },
  excerpts: ["margin-losses", "logistic-loss", "cross-entropy", "perceptron-average"],
  table: ({ data }) => data.source.table,
});

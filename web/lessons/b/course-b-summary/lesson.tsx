import {
  Action,
  Controls,
  choice,
  defineLesson,
  type Edits,
  edits,
  seed,
  slider,
  Text,
  toggle,
  vector,
} from "../../../kit/index.ts";
import { Panels, percent } from "../../../marks/index.ts";
import { canvas, SCENE_NAMES, TOOLS, VIEW } from "./canvas.ts";
import { checks } from "./checks.ts";
import { compare } from "./comparison.ts";
import { ModelPanel } from "./model-panel.tsx";
import { MODELS } from "./models.ts";
import { Probe, SharedShift } from "./overlays.tsx";
import { Palette } from "./palette.tsx";
import { evidence, presetOf, START, TAKEAWAYS, WITH_PROBE } from "./takeaways.ts";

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

  view({ state, result: { data, classes, entrants, values }, set, t, control }) {
    const { takeaway, tool } = state;
    const wipe = (): void => set({ scene: "wiped", edits: {}, tool: "pos" });
    const panels = MODELS.map((name) => {
      const entrant = entrants[name];
      const hasShift = takeaway === "redundancy" && name === "softmax" && !state.quadratic;
      return (
        <ModelPanel
          key={name}
          {...{ entrant, classes, data, tool }}
          hasKeyboard={name === MODELS[0]}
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
      );
    });
    return (
      <>
        <Panels least={320}>{panels.slice(0, 2)}</Panels>
        <Panels least={320}>{panels.slice(2)}</Panels>
        <Controls>
          <Palette tool={tool} onPick={(tool) => set({ tool })} onWipe={wipe} />
          {control("C")}
          {control("quadratic")}
        </Controls>
        <Controls>
          <fieldset class="choice" aria-label={t("takeaway")}>
            {TAKEAWAYS.map((name, k) => (
              <Action
                key={name}
                label={`${k + 1} ${t(`takeaway.${name}`)}`}
                pressed={takeaway === name}
                onPress={() => set(presetOf(name))}
              />
            ))}
          </fieldset>
        </Controls>
        <div style={{ minHeight: "3em", marginTop: "8px" }}>
          <Text name={takeaway} values={values} />
        </div>
      </>
    );
  },

  quantities({ state, result: { data, entrants } }) {
    const pulling = MODELS.map((name) => entrants[name].pulls.filter((pull) => pull > 0).length);
    return {
      n: data.points.length,
      C: state.C,
      ...Object.fromEntries(MODELS.map((name) => [name, percent(entrants[name].accuracy)])),
      ...Object.fromEntries(MODELS.map((name, k) => [`${name}Pulling`, pulling[k]])),
    };
  },

  checks,
  questions: [{ setup: { scene: "apart", tool: "third" }, change: { edits: STRIPE }, answer: "c" }],
  excerpts: ["margin-losses", "logistic-loss", "cross-entropy", "perceptron-average"],
  table: ({ data }) => data.table,
});

import {
  Action,
  Controls,
  choice,
  defineLesson,
  Guest,
  guestState,
  slider,
  Text,
  toggle,
} from "../../../kit/index.ts";
import { STOPS } from "../separable-data/run.ts";
import { checks } from "./checks.ts";
import { histories, RisingLoss, SAFE_REACH } from "./rising-loss.tsx";
import { houseWeights, Units } from "./units.tsx";

const CARDS = ["lines", "silence", "rising", "zero", "units", "softmax"] as const;
type Card = (typeof CARDS)[number];

/** Four cards borrow another page's figure, in the state from which their question starts. */
const BORROWED: Partial<Record<Card, [string, Record<string, unknown>]>> = {
  lines: ["polynomial-features", { degree: 1 }],
  silence: ["collinear-columns", { solver: "ridge" }],
  zero: ["separable-data", { step: STOPS.indexOf(100) }],
  softmax: ["softmax-regression", { shift: [0, 0] }],
};

function opening(card: Card): { card: Card; inner: Record<string, unknown> } {
  return { card, inner: BORROWED[card]?.[1] ?? {} };
}

export default defineLesson({
  state: {
    card: choice(CARDS),
    inner: guestState(opening("lines").inner),
    reach: slider(SAFE_REACH, [0.1, 2.2], { step: 0.01 }),
    units: choice(["standardized", "converted"]),
    twin: toggle(),
  },

  compute: ({ card, reach, twin }, engine) => ({
    losses:
      card === "rising"
        ? { reach, now: histories(engine, reach), safe: histories(engine, SAFE_REACH) }
        : null,
    weights: houseWeights(engine, twin),
  }),

  view({ state: { card, inner, units }, result: { losses, weights }, set, t, control }) {
    const guest = BORROWED[card]?.[0];
    return (
      <>
        <div class="actions">
          {CARDS.map((name, i) => (
            <Action
              key={name}
              label={`${i + 1}. ${t(`card.${name}`)}`}
              pressed={card === name}
              onPress={() => set(opening(name))}
            />
          ))}
        </div>
        <blockquote>
          <Text name={card} />
        </blockquote>
        {guest && <Guest slug={guest} state={inner} onChange={(inner) => set({ inner })} />}
        {losses && (
          <>
            <RisingLoss {...losses} />
            <Controls>{control("reach", { marks: [{ at: 2, label: "2" }] })}</Controls>
          </>
        )}
        {card === "units" && (
          <>
            <Units weights={weights} isConverted={units === "converted"} />
            <Controls>
              {control("units")}
              {control("twin")}
            </Controls>
            <div class="guest-caption">
              <Text name="unitsCaption" />
            </div>
          </>
        )}
      </>
    );
  },

  quantities: ({ state, t }) => ({ card: t(`card.${state.card}`) }),
  checks,
  questions: [
    { change: { inner: { degree: 3 } }, answer: "b" },
    { setup: opening("silence"), change: { inner: { solver: "normal" } }, answer: "c" },
    { setup: opening("rising"), change: { reach: 2.05 }, answer: "a" },
    { setup: opening("zero"), change: { inner: { step: STOPS.length - 1 } }, answer: "c" },
    { setup: { ...opening("units"), units: "converted" }, change: { twin: true }, answer: "b" },
    { setup: opening("softmax"), change: { inner: { shift: [0, 0], pinned: true } }, answer: "b" },
  ],
  guests: Object.values(BORROWED).map(([slug]) => slug),
  excerpts: ["normal-equations", "separation"],
  table: ({ weights }) => weights.data,
});

import {
  Action,
  Controls,
  choice,
  defineLesson,
  type Edits,
  edits,
  Guest,
  given,
  guestState,
  harmless,
  near,
  Readouts,
  slider,
  Text,
  toggle,
  vector,
} from "../../../kit/index.ts";
import { along, type Point } from "../../../marks/index.ts";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { CARDS, type Card, editsOn, guestOf, opening, RELATED } from "./cards.ts";
import { checks } from "./checks.ts";
import { ClassWeights, classWeights } from "./class-weights.tsx";
import { NoError, SOLVERS, twins } from "./no-error.tsx";
import { OnlyLines, polynomial, TOP_DEGREE } from "./only-lines.tsx";
import { histories, RisingLoss, SAFE_REACH, samplesOf } from "./rising-loss.tsx";
import { houseWeights, Units } from "./units.tsx";
import { LAST_STEP, separable, ZeroLoss } from "./zero-loss.tsx";

export default defineLesson({
  state: {
    card: choice(CARDS),
    inner: guestState(opening("lines").inner),
    degree: slider(1, [1, TOP_DEGREE], { step: 1 }),
    tug: vector([0, 0], [-4, 4]),
    edits: edits(),
    solver: choice(SOLVERS),
    nudge: vector([0, 0], [-2000, 2000]),
    reach: slider(SAFE_REACH, [0.1, 2.2], { step: 0.01 }),
    step: slider(3, [1, LAST_STEP], { step: 1 }),
    units: choice(["standardized", "converted"]),
    twin: toggle(),
    shift: vector([0, 0], [-8, 8]),
  },

  compute({ card, degree, tug, edits, solver, nudge, reach, twin, shift }, engine) {
    const only = <T,>(name: Card, work: () => T): T | null => (card === name ? work() : null);
    return {
      lines: polynomial(engine, degree, card === "lines" ? edits : {}, tug),
      silence: only("silence", () => twins(engine, solver, nudge, edits)),
      rising: only("rising", () => ({
        ...samplesOf(engine, edits),
        now: histories(engine, reach, edits),
        safe: histories(engine, SAFE_REACH, edits),
      })),
      zero: only("zero", () => separable(engine, edits)),
      houses: only("units", () => houseWeights(engine, twin, edits)),
      softmax: only("softmax", () => classWeights(engine, shift, edits)),
    };
  },

  view({ state, result: { lines, silence, rising, zero, houses, softmax }, set, t, control }) {
    const { card, inner, step, shift, reach } = state;
    const guest = guestOf(card, inner);
    const onEdit = (edits: Edits): void => set({ edits });
    const isOwn = "sample" in state.edits;
    const classes = (zero ?? softmax)?.points;
    const pictures = {
      lines: <OnlyLines {...lines} onEdit={onEdit} onTug={(tug) => set({ tug })} />,
      silence: silence && (
        <NoError {...silence} onEdit={onEdit} onNudge={(nudge) => set({ nudge })} />
      ),
      rising: rising && <RisingLoss {...rising} reach={reach} />,
      zero: zero && (
        <ZeroLoss {...zero} onEdit={onEdit} step={step} onStep={(step) => set({ step })} />
      ),
      units: houses && (
        <Units weights={houses} onEdit={onEdit} isConverted={state.units === "converted"} />
      ),
      softmax: softmax && (
        <ClassWeights
          {...softmax}
          onEdit={onEdit}
          shift={shift}
          onShift={(shift) => set({ shift })}
        />
      ),
    };
    const controls = {
      lines: control("degree", { also: { tug: [0, 0] } }),
      silence: (
        <>
          {control("solver", { also: { nudge: [0, 0] } })}
          <Readouts items={[{ quantity: "priceError", color: "loss" }]} />
        </>
      ),
      rising: control("reach", { marks: [{ at: 2, label: "2" }] }),
      zero: null,
      units: (
        <>
          {control("units")}
          {control("twin")}
        </>
      ),
      softmax: null,
    };
    return (
      <>
        <div class="actions">
          {CARDS.map((name, i) => (
            <Action
              key={name}
              label={`${i + 1}. ${t(`card.${name}`)}`}
              pressed={card === name}
              onPress={() => set({ ...opening(name), edits: editsOn(name, card, state.edits) })}
            />
          ))}
        </div>
        <blockquote>
          <Text name={card} />
        </blockquote>
        {guest ? (
          <Guest slug={guest} state={inner} onChange={(inner) => set({ inner })} />
        ) : (
          <>
            {pictures[card]}
            <Controls>{controls[card]}</Controls>
            <div class="guest-caption">
              <Text name={`${card}Caption`} />
            </div>
            {isOwn && (silence || houses) && <p class="notice">{t("ownHouses")}</p>}
            {isOwn && rising && <p class="notice">{t("ownRising")}</p>}
            {classes && <RescaledNote data={classes} />}
          </>
        )}
      </>
    );
  },

  quantities: ({ state, result: { lines, silence, zero, houses, softmax }, t }) => ({
    card: given(t(`card.${state.card}`)),
    curveError: state.card === "lines" ? lines.error : null,
    priceError: harmless((silence ?? houses)?.error),
    belief: zero?.beliefs[state.step],
    areaWeight: houses?.converted[1],
    classWeight: softmax?.rows[0][1],
  }),

  scenes: {
    silence: opening("silence"),
    rising: opening("rising"),
    zero: opening("zero"),
    units: opening("units"),
    converted: { ...opening("units"), units: "converted" },
    softmax: opening("softmax"),
  },

  checks,
  questions: [
    {
      change: { degree: 3 },
      answer: "b",
      derive({ result: before }, { result: after }) {
        const share = after.lines.error / before.lines.error;
        return { a: share > 0.7 && share < 1, b: share < 0.4, c: share >= 1 };
      },
    },
    {
      setup: "silence",
      change: { solver: "normal" },
      answer: "c",
      derive({ result: { silence: before } }, { result: { silence: after } }) {
        if (!before || !after) return {};
        const predicts = after.error < 1.01 * before.error;
        return { a: !Number.isFinite(after.error), b: !predicts, c: predicts && after.spread > 10 };
      },
    },
    {
      setup: "rising",
      change: { reach: 2.05 },
      answer: "a",
      derive(_, { result: { rising } }) {
        const soars = (losses: Point[] = []): boolean =>
          losses.some(([step, loss]) => step <= 100 && loss > 2 * losses[0][1]);
        const [train, test] = [soars(rising?.now.train), soars(rising?.now.test)];
        return { a: train && test, b: test && !train, c: train && !test };
      },
    },
    {
      setup: "zero",
      change: { step: LAST_STEP },
      answer: "c",
      derive({ state }, { result: { zero } }) {
        const [before, after] = [state.step, LAST_STEP].map((step) => zero?.beliefs[step] ?? 0);
        return { a: near(after, before, 0.05), b: after < before, c: after > 0.9999 };
      },
    },
    {
      setup: "converted",
      change: { twin: true },
      answer: "b",
      derive({ result: { houses: before } }, { result: { houses: after } }) {
        if (!before || !after) return {};
        const slopes = [after.converted[1], ...after.otherSlopes];
        const allNear = (value: number): boolean =>
          slopes.every((slope) => near(slope, value, 0.03));
        const isWild = Math.min(...slopes) < 0 && near(after.error, before.error, 1);
        return { a: allNear(0.12), b: isWild, c: allNear(0.06) };
      },
    },
    {
      setup: "softmax",
      change: ({ softmax }) => ({ shift: along([0, 0], softmax?.tips[2] ?? [0, 0], -1) }),
      answer: "b",
      derive({ result: { softmax: before } }, { result: { softmax: after } }) {
        if (!before || !after) return {};
        const differs = !near(after.tips[0][0], before.tips[0][0], 1);
        const agrees = near(after.probabilities, before.probabilities);
        return { a: !differs, b: differs && agrees, c: differs && !agrees };
      },
    },
  ],
  guests: Object.values(RELATED).map(({ slug }) => slug),
  points: ({ lines, silence, rising, houses, zero, softmax }) =>
    (silence ?? houses)?.asked ?? (zero ?? softmax)?.points.source ?? rising?.points ?? lines.data,
  suitPoints: () => ({ tug: [0, 0], nudge: [0, 0], shift: [0, 0] }),
  thumbnail: { charts: [1, 2], scene: "zero" },
  excerpts: ["normal-equations", "separation"],
  table: ({ lines, silence, rising, houses, zero, softmax }) =>
    (silence ?? houses)?.data ??
    ((zero ?? softmax)?.points.source ?? rising?.points ?? lines.data).table,
});

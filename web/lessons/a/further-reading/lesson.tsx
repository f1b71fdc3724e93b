import {
  Action,
  Controls,
  choice,
  defineLesson,
  edits,
  Guest,
  given,
  guestState,
  Notes,
  seed,
  Text,
  toggle,
  vector,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { casesOf, readingOf, SEED, START, WEIGHTS } from "./cases.ts";
import { checks } from "./checks.ts";
import { CurvesPanel, WeightsPanel } from "./panels.tsx";
import { FIGURES, WITH_START, WORKS } from "./works.ts";

export default defineLesson({
  state: {
    work: choice(WORKS),
    start: vector(START, WEIGHTS.x, WEIGHTS.y),
    edits: edits(),
    seed: seed(SEED),
    /** The related page's figure shows when asked for, or when `inner` holds changes to it. */
    related: toggle(),
    inner: guestState(),
  },

  compute({ work, start, edits, seed }, engine) {
    const cases = casesOf(engine, seed, edits);
    return { ...cases, reading: readingOf(engine, cases, work, start) };
  },

  view({
    state: { work, start, related, inner },
    result: { data, axis, reading },
    set,
    t,
    control,
  }) {
    const isRelated = related || Object.keys(inner).length > 0;
    return (
      <>
        {isRelated ? (
          <Guest
            slug={FIGURES[work]}
            state={inner}
            onChange={(inner) => set({ inner, related: true })}
          />
        ) : (
          <>
            <Panels>
              <CurvesPanel
                {...{ ...reading, data, axis }}
                title={t(`family.${work}`)}
                onEdit={(edits) => set({ edits })}
              />
              <WeightsPanel
                {...reading}
                start={WITH_START.includes(work) ? start : undefined}
                onMove={(start) => set({ start })}
              />
            </Panels>
            <Text name={work} />
            {work === "glm" && <Notes of={[reading.report]} />}
          </>
        )}
        <Controls>
          {control("work", { also: { inner: {} } })}
          <Action
            label={t("related")}
            pressed={isRelated}
            onPress={() => set({ related: !isRelated, inner: {} })}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { reading }, t }) => ({
    work: given(t(`work.${state.work}`)),
    bestSlope: reading.best?.coefficients[1],
    least: reading.best?.value,
    slopeSpread: reading.slopeSpread,
  }),

  scenes: {
    afar: { start: [-4, 7] },
    shrunk: { work: "esl" },
    deleted: { work: "glm" },
    posterior: { work: "bishop" },
    newton: { work: "boyd" },
    endless: { work: "soudry" },
  },

  checks,
  questions: [
    {
      setup: "posterior",
      change({ data }) {
        const parted = data.points.map(([x, y]) => [y ? Math.max(x, 3.5) : Math.min(x, 2.5), y]);
        return { edits: { ...parted } };
      },
      answer: "b",
      derive(_, { result: { reading } }) {
        const isBounded = reading.fits.every(([, slope]) => Math.abs(slope) < 20);
        const isSpread = (reading.slopeSpread ?? 0) > 0.5;
        return { a: !isBounded, b: isBounded && isSpread, c: !isSpread };
      },
    },
  ],
  guests: Object.values(FIGURES),
  points: ({ data }) => data,
  thumbnail: { scene: "posterior" },
  excerpts: ["newton", "line-search"],
  table: ({ data }) => data.table,
});

import { choice, defineLesson, Guest, guestState, Text } from "../../../kit/index.ts";
import { checks } from "./checks.ts";
import { FIGURES, WORKS } from "./works.ts";

export default defineLesson({
  state: { work: choice(WORKS), inner: guestState() },

  compute: (_, engine) => engine.sample("visits"),

  view: ({ state: { work, inner }, set, control }) => (
    <>
      {control("work", { also: { inner: {} } })}
      <blockquote>
        <Text name={work} />
      </blockquote>
      <Guest slug={FIGURES[work]} state={inner} onChange={(inner) => set({ inner })} />
    </>
  ),

  quantities: ({ state, t }) => ({ work: t(`work.${state.work}`) }),
  checks,
  questions: [{ setup: { work: "esl" }, change: { inner: { spread: "tight" } }, answer: "b" }],
  guests: Object.values(FIGURES),
  excerpts: ["newton", "line-search"],
  table: (visits) => visits,
});

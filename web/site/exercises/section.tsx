import type { JSX } from "preact";
import { signatureOf } from "../../kit/exercise/code.ts";
import { ExerciseForm } from "../../kit/exercise/form.tsx";
import { translator } from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";
import { Html } from "../../kit/text.tsx";
import { highlight } from "../highlight.ts";
import { renderMarkdown } from "../markdown.ts";
import type { Language } from "../texts.ts";
import { CATALOGUE } from "./bench.ts";
import {
  addressOfExercise,
  EXERCISE_STRINGS,
  EXERCISES,
  type ExerciseSource,
  markdownOf,
} from "./sources.ts";

const HELPERS = {
  dot: "dot(a, b)",
  add: "add(a, b), subtract(a, b), multiply(a, b)",
  scale: "scale(c, a)",
  sum: "sum(a), mean(a), argmax(a)",
  zeros: "zeros(n), range(n)",
  matVec: "matVec(A, b), matMul(A, B), transpose(A)",
  solve: "solve(A, b)",
  print: "print(…)",
};

function Helpers({ source, t }: { source: ExerciseSource; t: Translate }): JSX.Element {
  const earlier = EXERCISES.slice(0, EXERCISES.indexOf(source));
  return (
    <details>
      <summary>{t("helpers")}</summary>
      <p>{t("aboutHelpers")}</p>
      <ul class="helpers">
        {Object.entries(HELPERS).map(([name, calls]) => (
          <li key={name}>
            <code>{calls}</code> {t(`helper.${name}`)}
          </li>
        ))}
      </ul>
      {earlier.length > 0 && (
        <>
          <p>{t("aboutEarlier")}</p>
          <ul class="helpers">
            {earlier.map((one) => (
              <li key={one.id}>
                <a href={addressOfExercise(one)}>
                  <code>{signatureOf(one.exercise)}</code>
                </a>
              </li>
            ))}
          </ul>
        </>
      )}
    </details>
  );
}

function Exercise({
  source,
  language,
}: {
  source: ExerciseSource;
  language: Language;
}): JSX.Element {
  const { id, exercise, solution } = source;
  const { title, task, hints } = exercise.text[language];
  const t = translator(EXERCISE_STRINGS[language]);
  return (
    <div class="exercise" data-exercise={id}>
      <h3>{title}</h3>
      <Html class="prose" html={renderMarkdown(markdownOf(task))} />
      <p class="aside">{t("conventions")}</p>
      <p class="notice unavailable">{t("needsEngine")}</p>
      <div data-form="">
        <ExerciseForm {...{ id, exercise, t }} catalogue={CATALOGUE} />
      </div>
      <p class="notice unloaded-notice">{t("unloaded")}</p>
      <Helpers source={source} t={t} />
      {hints.map((hint, i) => (
        <details key={hint}>
          <summary>{t("hint", { n: i + 1 })}</summary>
          <Html class="prose" html={renderMarkdown(markdownOf(hint))} />
        </details>
      ))}
      <details>
        <summary>{t("solution")}</summary>
        <div
          data-solution=""
          dangerouslySetInnerHTML={{ __html: highlight(solution, "javascript") }}
        />
      </details>
    </div>
  );
}

/** A page's programming exercises, if it has any. */
export function Exercises({
  slug,
  language,
}: {
  slug: string;
  language: Language;
}): JSX.Element | null {
  const own = EXERCISES.filter((source) => source.slug === slug);
  const t = translator(EXERCISE_STRINGS[language]);
  if (own.length === 0) return null;
  return (
    <section data-part="exercises">
      <h2>{t("heading")}</h2>
      {own.map((source) => (
        <Exercise key={source.id} {...{ source, language }} />
      ))}
      <p>
        <a href="exercises.html">{t("all")}</a>
      </p>
    </section>
  );
}

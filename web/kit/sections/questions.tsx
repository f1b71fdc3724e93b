import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useExperiment } from "../context.ts";
import { Figure } from "../figure/figure.tsx";
import { Action } from "../figure/parts.tsx";
import { sceneAfter } from "../scenes.ts";
import { Html } from "../text.tsx";
import { AnswerKeeping, useAnswers } from "./answers.tsx";

const LETTERS = ["a", "b", "c", "d"];

export interface Answer {
  /** Counted from 1. */
  question: number;
  choice: string;
  correct: boolean;
}

interface CardProps {
  number: number;
  chosen?: string;
  /** The last card answered can show the figure before and after its change. */
  isLatest: boolean;
  isFigureInView?: boolean;
  onAnswer: (answer: Answer) => void;
}

function Card({ number, chosen, isLatest, isFigureInView, onAnswer }: CardProps): JSX.Element {
  const experiment = useExperiment();
  const { lesson, text, t } = experiment;
  const question = lesson.questions[number - 1];
  const { setup = {}, answer } = question;
  const showAfter = (): boolean => experiment.show(sceneAfter(question), setup);

  function choose(choice: string): void {
    showAfter();
    onAnswer({ question: number, choice, correct: choice === answer });
  }

  const comparison = (
    <>
      <Action label={t("before")} onPress={() => experiment.show(setup)} />
      <Action label={t("after")} onPress={showAfter} />
    </>
  );
  return (
    <div class="question">
      <Html class="text" html={text.blocks[`ask ${number}`]} />
      {LETTERS.filter((letter) => `option ${number}${letter}` in text.blocks).map((letter) => (
        <button
          key={letter}
          type="button"
          class={chosen && letter === answer ? "option right" : "option"}
          aria-pressed={chosen === letter}
          onClick={() => choose(letter)}
        >
          <Html class="text" html={text.blocks[`option ${number}${letter}`]} />
        </button>
      ))}
      <div role="status">
        {chosen && (
          <div class={chosen === answer ? "feedback right" : "feedback"}>
            <b>{t(chosen === answer ? "right" : "wrong")}</b>
            {chosen !== answer && (
              <Html class="text" html={text.blocks[`why ${number}${chosen}`]} />
            )}
            <Html class="text" html={text.blocks[`why ${number}${answer}`]} />
          </div>
        )}
      </div>
      {isLatest && isFigureInView && <div class="actions">{comparison}</div>}
      {isLatest && !isFigureInView && <Figure>{comparison}</Figure>}
    </div>
  );
}

interface Props {
  /** Otherwise an answer repeats the figure, so that the change is seen without scrolling. */
  isFigureInView?: boolean;
  onAnswer?: (answer: Answer) => void;
}

export function Questions({ isFigureInView, onAnswer }: Props): JSX.Element {
  const { lesson } = useExperiment();
  const [latest, setLatest] = useState(0);
  const answers = useAnswers("questions");
  const answered = (answer: Answer): void => {
    answers.update((earlier) => ({ ...earlier, [answer.question]: answer.choice }));
    setLatest(answer.question);
    onAnswer?.(answer);
  };
  return (
    <>
      {lesson.questions.map((_, i) => (
        <Card
          key={i}
          number={i + 1}
          chosen={answers.value[i + 1]}
          isLatest={latest === i + 1}
          isFigureInView={isFigureInView}
          onAnswer={answered}
        />
      ))}
      <AnswerKeeping answers={answers} />
    </>
  );
}

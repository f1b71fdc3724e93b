import type { JSX } from "preact";

const CHINESE_WORDS = new Intl.Segmenter("zh", { granularity: "word" });
const BETWEEN_CHARACTERS = /^\p{Script=Han}{2}$/u;

/** A heading with a break allowed between each two Chinese words, which no space sets apart. */
export function Headline({ text }: { text: string }): JSX.Element {
  const parts = [...CHINESE_WORDS.segment(text)].flatMap(({ segment, index }) => {
    // The dictionary splits technical terms into single characters, so those stay attached.
    const mayBreak = BETWEEN_CHARACTERS.test(text[index - 1] + text[index]) && segment.length > 1;
    return mayBreak ? [<wbr key={index} />, segment] : [segment];
  });
  return <h1>{parts}</h1>;
}

import type { ComponentChild, JSX } from "preact";

const CHINESE_WORDS = new Intl.Segmenter("zh", { granularity: "word" });
const BETWEEN_CHARACTERS = /^\p{Script=Han}{2}$/u;
/** So many Chinese characters fit on a phone's line. */
const LINE = 13;

function withBreaks(clause: string): ComponentChild[] {
  if (clause.length <= LINE) return [clause];
  return [...CHINESE_WORDS.segment(clause)].flatMap(({ segment, index }) => {
    // The dictionary splits technical terms into single characters, so those stay attached.
    const mayBreak = BETWEEN_CHARACTERS.test(clause[index - 1] + segment[0]) && segment.length > 1;
    return mayBreak ? [<wbr key={index} />, segment] : [segment];
  });
}

/** A heading that, in Chinese, breaks after a clause or else between words, which no space marks. */
export function Headline({ text }: { text: string }): JSX.Element {
  return <h1>{text.split(/(?<=[，？])/).map(withBreaks)}</h1>;
}

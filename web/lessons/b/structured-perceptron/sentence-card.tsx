import type { JSX } from "preact";
import { Given, type Sentence } from "../../../kit/index.ts";
import { Band, Chart, type Color, Label, Points, Segments } from "../../../marks/index.ts";
import { TAGS, WORDS } from "./corpus.ts";
import { edgesOf, endsOf, Paths, pathOf, TagHandles } from "./paths.tsx";

interface Props {
  title: string;
  sentence: Sentence;
  /** Under the weights after the current step. */
  guess: number[];
  isCurrent: boolean;
  truthColor: Color;
  onRetag: (tags: number[]) => void;
}

/** A small trellis, with the true tags to drag and the tagger's present answer. */
export function SentenceCard(props: Props): JSX.Element {
  const { title, sentence, guess, isCurrent, truthColor } = props;
  const edges = edgesOf(sentence).filter(({ position }) => position > 0);
  const [truth, guessed] = [sentence.tags, guess].map((tags) => pathOf(tags).slice(1));
  return (
    <Chart title={title} x={[0.2, 3.5]} y={[1.4, -0.95]} height={92} bare>
      <Given>
        <Band color={isCurrent ? "model" : "muted"} opacity={isCurrent ? 0.1 : 0.05} />
        <Segments
          from={edges.map((edge) => endsOf(edge)[0])}
          to={edges.map((edge) => endsOf(edge)[1])}
          color="muted"
          width={0.6}
        />
        {TAGS.map((name, tag) => (
          <Label key={name} at={[0.42, tag]} text={name} side="centre" color="muted" />
        ))}
        {sentence.words.map((word, position) => (
          <Label key={position} at={[position + 1, -0.6]} text={WORDS[word]} side="centre" />
        ))}
      </Given>
      <Paths truth={truth} guess={guessed} truthColor={truthColor} />
      <Points points={truth} color={truthColor} radius={12} opacity={0.18} />
      <Points points={truth} color={truthColor} radius={6.5} />
      <TagHandles {...props} />
    </Chart>
  );
}

import type { JSX } from "preact";
import { Given, useT, Yours } from "../../../kit/index.ts";
import {
  along,
  Chart,
  type Color,
  Curve,
  format,
  Label,
  type Point,
  Points,
  useFrame,
} from "../../../marks/index.ts";
import { edgeFeature, nodeFeature, START, TAGS, WORDS } from "./corpus.ts";
import { edgesOf, endsOf, Paths, pathOf, placeOf, type Taggable, TagHandles } from "./paths.tsx";

/** How one weight is shown. */
interface Look {
  isLit: boolean;
  color: Color;
  text: string;
}

/** Text on a patch of paper, which hides the lines that pass beneath. */
function Pill(props: { at: Point; text: string; color?: Color; radius?: number }): JSX.Element {
  const { at, text, color, radius = 8 } = props;
  const { x, y } = useFrame();
  const half = Math.max(radius, 4 * text.length + 1);
  const box = { x: x(at[0]) - half, y: y(at[1]) - radius, width: 2 * half, height: 2 * radius };
  return (
    <g>
      <rect {...box} rx={radius} style={{ fill: "var(--paper)" }} />
      <Label at={at} text={text} side="centre" color={color} />
    </g>
  );
}

interface Props extends Taggable {
  title: string;
  guess: number[];
  before: number[];
  after: number[];
  transitions: boolean;
  truthColor: Color;
}

/** Every tagging of one sentence as a path. What this step's update changed is lit. */
export function Trellis(props: Props): JSX.Element {
  const { title, sentence, guess, before, after, transitions, truthColor } = props;
  const t = useT();

  /** A gain lights up on the true path, and a loss on the guessed one. */
  function look(feature: number, isOn: (tags: readonly number[]) => boolean): Look {
    const change = after[feature] - before[feature];
    const isLit = change !== 0 && isOn(change > 0 ? sentence.tags : guess);
    const litColor: Color = change > 0 ? truthColor : "model";
    const was = format(before[feature]);
    return isLit
      ? { isLit, color: litColor, text: `${was}→${format(after[feature])}` }
      : { isLit, color: "muted", text: was };
  }

  const edges = edgesOf(sentence).map((edge) => {
    const { position, previous, tag } = edge;
    const isOn = (tags: readonly number[]): boolean =>
      tags[position] === tag && (tags[position - 1] ?? START) === previous;
    const [from, to] = endsOf(edge);
    // Edges that cross would otherwise put their labels on the same spot.
    const share = previous + tag === 1 ? 0.3 : 0.5;
    const at = along(from, [to[0] - from[0], to[1] - from[1]], share);
    return { ends: [from, to], at, ...look(edgeFeature(previous, tag), isOn) };
  });
  const nodes = sentence.words.flatMap((word, position) =>
    TAGS.map((_, tag) => ({
      tag,
      at: placeOf(position, tag),
      ...look(nodeFeature(word, tag), (tags) => tags[position] === tag),
    })),
  );

  return (
    <Chart title={title} x={[-0.1, 3.4]} y={[1.5, -1.1]} height={280} bare>
      {edges.map(({ ends, isLit, color }, i) => (
        <Curve
          key={i}
          points={ends}
          color={color}
          width={isLit ? 16 : 1}
          opacity={isLit ? 0.22 : 0.6}
        />
      ))}
      <Yours of="viterbi" />
      <Paths truth={pathOf(sentence.tags)} guess={pathOf(guess)} truthColor={truthColor} />
      {nodes.map(({ at, isLit, color }, i) =>
        isLit ? <Points key={i} points={[at]} radius={21} color={color} opacity={0.25} /> : null,
      )}
      <Given>
        <Points points={[placeOf(-1, START)]} color="muted" />
        <Label at={placeOf(-1, START)} text={t("start")} gap={14} color="muted" />
        {sentence.words.map((word, position) => (
          <Label
            key={position}
            at={[position + 1, -1]}
            text={WORDS[word]}
            side="centre"
            size={17}
          />
        ))}
      </Given>
      {nodes.map(({ at, tag, text, color }, i) => (
        <g key={i}>
          <Given>
            <Pill at={at} text={TAGS[tag]} radius={13} />
          </Given>
          <Label at={at} text={text} side={tag ? "below" : "above"} gap={23} color={color} />
        </g>
      ))}
      <Points points={nodes.map(({ at }) => at)} radius={13} color="muted" opacity={0.6} hollow />
      <Points points={pathOf(sentence.tags).slice(1)} radius={13} color={truthColor} hollow />
      {transitions &&
        edges.map(({ at, text, color }, i) => <Pill key={i} at={at} text={text} color={color} />)}
      <TagHandles {...props} />
    </Chart>
  );
}

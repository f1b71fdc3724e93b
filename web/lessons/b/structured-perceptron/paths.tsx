import type { JSX } from "preact";
import { Given, type Sentence, useT } from "../../../kit/index.ts";
import { type Color, Curve, Handles, type Point, useFrame } from "../../../marks/index.ts";
import { START, TAGS, WORDS } from "./corpus.ts";

export interface Edge {
  position: number;
  previous: number;
  tag: number;
}

/** Words stand at x = 1, 2, ...; tags at y = 0 and 1, with the start midway between them. */
export function placeOf(position: number, tag: number): Point {
  return tag === START ? [0.15, 0.5] : [position + 1, tag];
}

export function edgesOf({ words }: Sentence): Edge[] {
  const tags = [...TAGS.keys()];
  return words.flatMap((_, position) =>
    (position === 0 ? [START] : tags).flatMap((previous) =>
      tags.map((tag) => ({ position, previous, tag })),
    ),
  );
}

export function endsOf({ position, previous, tag }: Edge): [Point, Point] {
  return [placeOf(position - 1, previous), placeOf(position, tag)];
}

/** From the start, through one node for each word. */
export function pathOf(tags: readonly number[]): Point[] {
  return [placeOf(-1, START), ...tags.map((tag, position) => placeOf(position, tag))];
}

/** The true path and the guess, a few pixels apart so that both show where they agree. */
export function Paths(props: { truth: Point[]; guess: Point[]; truthColor: Color }): JSX.Element {
  const { truth, guess, truthColor } = props;
  const { y } = useFrame();
  const lowered = (path: Point[], pixels: number): Point[] =>
    path.map(([across, down]) => [across, y.invert(y(down) + pixels)]);
  return (
    <g>
      <Given>
        <Curve points={lowered(truth, -3)} color={truthColor} width={2.5} />
      </Given>
      <Curve points={lowered(guess, 3)} color="model" dashed />
    </g>
  );
}

export interface Taggable {
  sentence: Sentence;
  onRetag: (tags: number[]) => void;
}

/** Lets each true tag be dragged to the other row. */
export function TagHandles({ sentence: { words, tags }, onRetag }: Taggable): JSX.Element {
  const t = useT();
  const text = words.map((word) => WORDS[word]).join(" ");
  return (
    <Handles
      points={pathOf(tags).slice(1)}
      axis="y"
      snap={1}
      name={(i) => t("tagOf", { n: i + 1, text })}
      onMove={([, y], i) => onRetag(tags.with(i, Number(y > 0.5)))}
    />
  );
}

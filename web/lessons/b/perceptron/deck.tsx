import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Chart,
  type Color,
  clamp,
  Handles,
  Label,
  type Point,
  Points,
  useFrame,
} from "../../../marks/index.ts";

const MOST_COLUMNS = 10;
const MOST_CARDS = 40;

interface Props {
  order: number[];
  labels: number[];
  /** The row behind each update so far; the last is the current one. */
  culprits: number[];
  onReorder: (order: number[]) => void;
}

/** The rectangles of some cards, as one path. */
function Faces(props: { centres: Point[]; color: Color; opacity: number }): JSX.Element {
  const { x, y } = useFrame();
  const outlines = props.centres.map(([column, line]) => {
    const [left, right] = [x(column - 0.47), x(column + 0.47)];
    return `M${left},${y(line - 0.43)}H${right}V${y(line + 0.43)}H${left}Z`;
  });
  return <path class={`area c-${props.color}`} d={outlines.join("")} opacity={props.opacity} />;
}

function Cards(props: Props & { columns: number }): JSX.Element {
  const { order, labels, culprits, columns, onReorder } = props;
  const t = useT();
  const cardWidth = useFrame().width / columns;
  const isRoomy = cardWidth > 64;
  // Listed by row, not by place, so a drag and the keyboard focus stay with their card.
  const rows = order.slice(0, MOST_CARDS).sort((first, second) => first - second);
  const centres = rows.map((row): Point => {
    const place = order.indexOf(row);
    return [place % columns, Math.floor(place / columns)];
  });

  function move([column, line]: Point, card: number): void {
    const row = rows[card];
    const place = clamp(line * columns + clamp(column, [0, columns - 1]), [0, rows.length - 1]);
    const others = order.filter((other) => other !== row);
    onReorder([...others.slice(0, place), row, ...others.slice(place)]);
  }

  const blames = rows.map((row) => culprits.filter((culprit) => culprit === row).length);
  const latest = centres.filter((_, card) => rows[card] === culprits.at(-1));
  return (
    <g>
      <Faces
        centres={centres.filter((_, card) => blames[card] === 0)}
        color="muted"
        opacity={0.1}
      />
      <Faces centres={centres.filter((_, card) => blames[card] > 0)} color="loss" opacity={0.16} />
      <Faces centres={latest} color="loss" opacity={0.28} />
      {centres.map(([x, y], card) => (
        <Label
          key={card}
          at={[x - 0.29, y]}
          text={
            isRoomy && blames[card] > 0
              ? `${rows[card] + 1}\u2002×${blames[card]}`
              : `${rows[card] + 1}`
          }
          side="right"
          gap={isRoomy ? 10 : 6}
          color={blames[card] > 0 ? "loss" : "data"}
          size={12}
        />
      ))}
      <Points
        points={centres.map(([x, y]): Point => [x - 0.29, y])}
        labels={rows.map((row) => labels[row])}
        radius={3.5}
      />
      {/* The grips inherit this unseen outline, which lets a card be picked up anywhere. */}
      <g stroke="transparent" stroke-width={Math.round(cardWidth)}>
        <Handles
          points={centres}
          name={(card) => t("card", { n: rows[card] + 1 })}
          snap={1}
          onMove={move}
        />
      </g>
    </g>
  );
}

/** The examples as cards, in the order of their visits. Dragging one moves it in the deck. */
export function Deck(props: Props): JSX.Element {
  const t = useT();
  const columns = Math.min(props.order.length, MOST_COLUMNS);
  const lines = Math.ceil(Math.min(props.order.length, MOST_CARDS) / columns);
  return (
    <Chart
      title={t(props.order.length > MOST_CARDS ? "topOfDeck" : "deck")}
      x={[-0.5, columns - 0.5]}
      y={[lines - 0.5, -0.5]}
      height={Math.max(22 * lines, 44)}
      bare
    >
      <Cards {...props} columns={columns} />
    </Chart>
  );
}

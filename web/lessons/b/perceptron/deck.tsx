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
  const centres = labels.map((_, row): Point => {
    const place = order.indexOf(row);
    return [place % columns, Math.floor(place / columns)];
  });

  function move([column, line]: Point, row: number): void {
    const place = clamp(line * columns + clamp(column, [0, columns - 1]), [0, order.length - 1]);
    const others = order.filter((other) => other !== row);
    onReorder([...others.slice(0, place), row, ...others.slice(place)]);
  }

  const blames = labels.map((_, row) => culprits.filter((culprit) => culprit === row).length);
  const latest = culprits.slice(-1).map((row) => centres[row]);
  return (
    <g>
      <Faces centres={centres.filter((_, row) => blames[row] === 0)} color="muted" opacity={0.1} />
      <Faces centres={centres.filter((_, row) => blames[row] > 0)} color="loss" opacity={0.16} />
      <Faces centres={latest} color="loss" opacity={0.28} />
      {centres.map(([x, y], row) => (
        <Label
          key={row}
          at={[x - 0.29, y]}
          text={isRoomy && blames[row] > 0 ? `${row + 1}\u2003×${blames[row]}` : `${row + 1}`}
          side="right"
          gap={isRoomy ? 10 : 6}
          color={blames[row] > 0 ? "loss" : "data"}
          size={12}
        />
      ))}
      <Points points={centres.map(([x, y]): Point => [x - 0.29, y])} labels={labels} radius={3.5} />
      {/* The grips inherit this unseen outline, which lets a card be picked up anywhere. */}
      <g stroke="transparent" stroke-width={Math.round(cardWidth)}>
        <Handles
          points={centres}
          name={(row) => t("card", { n: row + 1 })}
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
  const lines = Math.ceil(props.order.length / columns);
  return (
    <Chart
      title={t("deck")}
      x={[-0.5, columns - 0.5]}
      y={[lines - 0.5, -0.5]}
      height={Math.max(24 * lines, 44)}
      bare
    >
      <Cards {...props} columns={columns} />
    </Chart>
  );
}

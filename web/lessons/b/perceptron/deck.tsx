import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Band,
  Chart,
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

  return (
    <g>
      {centres.map(([x, y], row) => {
        const blamed = culprits.filter((culprit) => culprit === row).length;
        const tint = row === culprits[culprits.length - 1] ? 0.4 : 0.16;
        return (
          <g key={row}>
            <Band
              x={[x - 0.47, x + 0.47]}
              y={[y - 0.43, y + 0.43]}
              color={blamed ? "loss" : "muted"}
              opacity={blamed ? tint : 0.1}
            />
            <Label
              at={[x + (isRoomy ? -0.1 : 0.16), y]}
              text={`${row + 1}`}
              side="centre"
              size={12}
            />
            {isRoomy && blamed > 0 && (
              <Label at={[x + 0.47, y]} text={`×${blamed}`} side="left" gap={4} color="loss" />
            )}
          </g>
        );
      })}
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

import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import { Curve, classColor, Label, type Point, useFrame } from "../../../marks/index.ts";
import { Hatching } from "../../shared/class-regions.tsx";
import { type Cell, claimants, type Scheme } from "./cells.ts";

interface Props {
  cells: Cell[];
  scheme: Scheme;
}

/** Tints what is decided. Grey hatching has no taker; coloured hatching shows rival claims. */
export function Territories({ cells, scheme }: Props): JSX.Element {
  return (
    <g>
      {cells.map((cell, i) => {
        const { outline, winner } = cell;
        if (winner >= 0) {
          const color = classColor(winner);
          return <Curve key={i} points={outline} closed color={color} fill={0.1} width={0} />;
        }
        const rivals = scheme === "one-vs-rest" ? claimants(cell) : [];
        if (rivals.length === 0) return <Hatching key={i} outline={outline} opacity={0.7} />;
        return rivals.map((k, place) => (
          <Hatching
            key={`${i}-${k}`}
            outline={outline}
            color={classColor(k)}
            slope={[1, -1, 0][place]}
            opacity={0.35}
          />
        ));
      })}
    </g>
  );
}

/** Names each class once, and each undecided cell that is large enough to hold its name. */
export function CellNames({ cells, scheme, probe }: Props & { probe: Point }): JSX.Element {
  const t = useT();
  const { x, y } = useFrame();
  const isUnderProbe = ([across, up]: Point): boolean =>
    Math.abs(x(across) - x(probe[0])) < 40 && Math.abs(y(up) - y(probe[1])) < 16;
  const whole = cells.reduce((sum, { area }) => sum + area, 0);
  return (
    <g>
      {cells.map((cell, i) => {
        const { winner, area } = cell;
        const isSmall = area < 0.04 * whole;
        if (winner >= 0) {
          if (isSmall || cells.some((other) => other.winner === winner && other.area > area))
            return null;
          const look = { text: t("class", { k: winner + 1 }), color: classColor(winner) };
          return <Label key={i} at={cell.centre} side="centre" {...look} />;
        }
        if (scheme === "one-vs-one") {
          if (area < 0.003 * whole) return null;
          const side = area < 0.06 * whole ? "right" : "centre";
          return <Label key={i} at={cell.centre} text={t("cycle")} side={side} gap={24} />;
        }
        const rivals = claimants(cell).map((k) => k + 1);
        const text = rivals.length > 0 ? rivals.join(" & ") : t("unclaimed");
        const isNamed = !isSmall || (rivals.length === 0 && cell.area > 0.01 * whole);
        return (
          isNamed &&
          !isUnderProbe(cell.centre) && <Label key={i} at={cell.centre} text={text} side="centre" />
        );
      })}
    </g>
  );
}

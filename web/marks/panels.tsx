import { type ComponentChildren, createContext, type JSX, toChildArray } from "preact";
import { useContext } from "preact/hooks";

/** The width that a chart assumes until it has been measured, as it does at build time. */
export const AssumedWidth = createContext(770);

interface Props {
  /** The share of the row that each child takes; equal by default. */
  shares?: number[];
  /** Narrower than this, in pixels, a panel moves to the next row. */
  least?: number;
  children: ComponentChildren;
}

const GAP = 24;

/** The panels' widths, as the stylesheet will wrap them in `room` pixels. */
function widthsOf(parts: number[], least: number, room: number): number[] {
  const perRow = Math.max(Math.floor((room + GAP) / (least + GAP)), 1);
  return parts.map((part, i) => {
    const first = i - (i % perRow);
    const row = parts.slice(first, first + perRow);
    return ((room - GAP * (row.length - 1)) * part) / row.reduce((sum, share) => sum + share);
  });
}

/** A row of charts or text that wraps on a narrow screen. */
export function Panels({ shares, least = 280, children }: Props): JSX.Element {
  const panels = toChildArray(children);
  const parts = panels.map((_, i) => shares?.[i] ?? 1);
  const widths = widthsOf(parts, least, useContext(AssumedWidth));
  return (
    <div class="panels">
      {panels.map((panel, i) => (
        <div key={i} style={{ flex: `${parts[i]} 1 0`, "--least": least }}>
          <AssumedWidth.Provider value={widths[i]}>{panel}</AssumedWidth.Provider>
        </div>
      ))}
    </div>
  );
}

import { type ComponentChildren, createContext, type JSX, toChildArray } from "preact";
import { useContext } from "preact/hooks";

/** The width that a chart assumes until it has been measured, as it does at build time. */
export const AssumedWidth = createContext(960);

interface Props {
  /** The share of the row that each child takes; equal by default. */
  shares?: number[];
  /** Narrower than this, in pixels, a panel moves to the next row. */
  least?: number;
  children: ComponentChildren;
}

const GAP = 24;

/** A row of charts or text that wraps on a narrow screen. */
export function Panels({ shares, least = 280, children }: Props): JSX.Element {
  const panels = toChildArray(children);
  const parts = shares ?? panels.map(() => 1);
  const total = parts.reduce((sum, part) => sum + part, 0);
  const room = useContext(AssumedWidth) - GAP * (panels.length - 1);
  return (
    <div class="panels">
      {panels.map((panel, i) => (
        <div key={i} style={{ flex: `${parts[i]} 1 0`, "--least": least }}>
          <AssumedWidth.Provider value={(room * parts[i]) / total}>{panel}</AssumedWidth.Provider>
        </div>
      ))}
    </div>
  );
}

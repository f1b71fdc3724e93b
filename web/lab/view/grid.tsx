import type { ComponentChildren, JSX } from "preact";
import { format } from "../../marks/index.ts";

interface Props {
  name: string;
  head: string[];
  /** The first cell of a row is its heading. */
  rows: ComponentChildren[][];
  digits?: number;
}

/** A scrolling table. A number shows in full when it is pointed at. */
export function Grid({ name, head, rows, digits = 5 }: Props): JSX.Element {
  const shown = (cell: ComponentChildren): ComponentChildren =>
    typeof cell === "number" ? (
      <span title={String(cell)}>{format(cell, digits)}</span>
    ) : (
      (cell ?? "—")
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="table" tabIndex={0} aria-label={name}>
      <table>
        <thead>
          <tr>{head.map((title, j) => (title ? <th key={j}>{title}</th> : <td key={j} />))}</tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest], i) => (
            <tr key={i}>
              <th scope="row">{shown(first)}</th>
              {rest.map((cell, j) => (
                <td key={j}>{shown(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { format } from "../../marks/index.ts";

/** It shows in full when it is pointed at. */
export function Figure({ of, digits = 4 }: { of: number; digits?: number }): JSX.Element {
  return <span title={String(of)}>{format(of, digits)}</span>;
}

/** A p-value too small for a double arrives as 0, which it is not. */
export function PValue({ of, digits = 2 }: { of: number; digits?: number }): JSX.Element {
  return of === 0 ? <span title="0">{"<10⁻³⁰⁰"}</span> : <Figure of={of} digits={digits} />;
}

interface Props {
  name: string;
  head: ComponentChildren[];
  /** The first cell of a row is its heading. */
  rows: ComponentChildren[][];
  digits?: number;
  /** The class of each row. */
  marks?: (string | undefined)[];
}

/** A table that scrolls if it must. */
export function Grid({ name, head, rows, digits, marks }: Props): JSX.Element {
  const shown = (cell: ComponentChildren): ComponentChildren =>
    typeof cell === "number" ? <Figure of={cell} digits={digits} /> : (cell ?? "—");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="table" tabIndex={0} aria-label={name}>
      <table>
        <thead>
          <tr>{head.map((title, j) => (title ? <th key={j}>{title}</th> : <td key={j} />))}</tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest], i) => (
            <tr key={i} class={marks?.[i]}>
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

/** The few numbers that sum up a section. Those that do not exist are left out. */
export function Figures({ items }: { items: [string, ComponentChildren][] }): JSX.Element {
  const present = items.filter(([, value]) => value !== null && value !== undefined);
  return (
    <dl class="readouts">
      {present.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{typeof value === "number" ? <Figure of={value} /> : value}</dd>
        </div>
      ))}
    </dl>
  );
}

import type { JSX } from "preact";
import { type Formattable, format } from "../../marks/index.ts";

interface Props {
  head: string[];
  rows: Formattable[][];
  /** The rows to stress. */
  marked?: number[];
  foot?: Formattable[];
  digits?: number;
}

/** A small table of working numbers. */
export function Ledger({ head, rows, marked = [], foot, digits }: Props): JSX.Element {
  const cells = (row: Formattable[]): JSX.Element[] =>
    row.map((value, j) => <td key={j}>{format(value, digits)}</td>);
  return (
    <table class="ledger">
      <thead>
        <tr>{head.map((name, j) => (name ? <th key={j}>{name}</th> : <td key={j} />))}</tr>
      </thead>
      <tbody>
        {rows.map((row, i) => (
          <tr key={i} class={marked.includes(i) ? "marked" : undefined}>
            {cells(row)}
          </tr>
        ))}
      </tbody>
      {foot && (
        <tfoot>
          <tr>{cells(foot)}</tr>
        </tfoot>
      )}
    </table>
  );
}

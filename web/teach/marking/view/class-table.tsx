import type { JSX } from "preact";
import { pointsOf, totalPoints } from "../../activity/format.ts";
import { type Mark, questionsOf } from "../marks.ts";
import type { Context } from "./context.ts";

interface Props extends Context {
  shownId?: string;
  onShow: (id: string) => void;
}

function MarkCell({ mark, t }: Pick<Props, "t"> & { mark: Mark }): JSX.Element {
  const { points, step, verdict, byHand } = mark;
  if (points === null) return <td class="waiting">{t("toMark")}</td>;
  if (verdict === "blank" && byHand.points === null) return <td class="missed">{t("blank")}</td>;
  return <td class={points < pointsOf(step) ? "missed" : undefined}>{points}</td>;
}

/** Students by questions. */
export function ClassTable({ assignment, results, shownId, t, onShow }: Props): JSX.Element {
  const waiting = results.filter(({ waiting, total }) => waiting > 0 || total === null).length;
  return (
    <>
      <p role="status">{t("classSize", { n: results.length, waiting })}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="table class-table" tabIndex={0} aria-label={t("marksTable")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("studentId")}</th>
              <th scope="col">{t("studentName")}</th>
              <th scope="col">
                {t("column.total", { most: String(totalPoints(assignment.steps)) })}
              </th>
              {questionsOf(assignment).map(({ step, number }) => (
                <th key={step.id} scope="col">
                  {t("column.question", { n: number, most: String(pointsOf(step)) })}
                </th>
              ))}
              <th scope="col">{t("column.notes")}</th>
            </tr>
          </thead>
          <tbody>
            {results.map(({ id, name, marks, total, flags }) => (
              <tr key={id} class={id === shownId ? "marked" : undefined}>
                <th scope="row">
                  <button type="button" aria-pressed={id === shownId} onClick={() => onShow(id)}>
                    {id}
                  </button>
                </th>
                <td>{name}</td>
                <td class="total">{total ?? "—"}</td>
                {marks.map((mark) =>
                  total === null ? (
                    <td key={mark.step.id}>—</td>
                  ) : (
                    <MarkCell key={mark.step.id} mark={mark} t={t} />
                  ),
                )}
                <td class="flags">{flags.map((flag) => t(`flag.${flag}`)).join(" ")}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

import type { JSX } from "preact";
import { Ledger, Text, useT } from "../../../kit/index.ts";
import { classColor, format, type Point } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { type Forward, hasRun, LINES, type Line, THIRD, type Working } from "./working.ts";

interface Props {
  working: Working;
  line: Line;
  point: Point;
  shift: number;
}

/** The program, with the result of each line that has run and the current line marked. */
export function Listing({ working, line }: Pick<Props, "working" | "line">): JSX.Element {
  const t = useT();
  const { before, after, shifted, updated } = working;
  const results: Record<Line, string | number[]> = {
    start: "θ₁ = θ₂ = θ₃ = 0",
    scores: before.scores,
    softmax: before.probabilities,
    pulls: before.pulls,
    update: `θ₃ = ${format(biasLast(updated[THIRD]))}`,
    newScores: after.scores,
    newSoftmax: after.probabilities,
    shifted: shifted.probabilities,
  };
  const rows = LINES.map((each, i) => [
    `${i}\u2002${t(`line.${each}`)}`,
    hasRun(each, line) ? results[each] : null,
  ]);
  return <Ledger head={[t("step"), t("result")]} rows={rows} marked={[LINES.indexOf(line)]} />;
}

/** A negative number is bracketed where it follows an operator. */
function term(value: number): string {
  return value < 0 ? `(${format(value)})` : format(value);
}

/** The passes through softmax, by the line that makes each. */
function passOf({ before, after, shifted }: Working, line: Line): Forward {
  if (line === "shifted") return shifted;
  return hasRun("newScores", line) ? after : before;
}

/** The block of text that spells out a line for one class. */
const SUMS: Record<Line, string> = {
  start: "zeroSum",
  scores: "scoreSum",
  softmax: "softmaxSum",
  pulls: "pullSum",
  update: "updateSum",
  newScores: "scoreSum",
  newSoftmax: "softmaxSum",
  shifted: "shiftSum",
};

/** The current line's arithmetic, class by class, and what to notice in it. */
export function Arithmetic({ working, line, point, shift }: Props): JSX.Element {
  const pass = passOf(working, line);
  const rows = hasRun("update", line) ? working.updated : working.start;
  const shared = { total: pass.total, loss: pass.loss };
  return (
    <div style={{ marginTop: "8px", lineHeight: 1.9 }}>
      {rows.map(([b, w1, w2], k) => (
        <div key={k} class={`c-${classColor(k)}`}>
          <Text
            name={SUMS[line]}
            values={{
              ...shared,
              ...{ k: k + 1, w1, w2: term(w2), b: term(b), theta: [w1, w2, b] },
              ...{ x1: term(point[0]), x2: term(point[1]), x: [...point, 1] },
              ...{ z: pass.scores[k], power: pass.powers[k], p: pass.probabilities[k] },
              ...{ y: Number(k === THIRD), pull: pass.pulls[k], pullTerm: term(pass.pulls[k]) },
              ...{ unshifted: working.after.scores[k], c: term(shift) },
            }}
          />
        </div>
      ))}
      <Text name={`${line}Note`} values={shared} />
    </div>
  );
}

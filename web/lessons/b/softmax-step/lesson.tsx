import { Controls, defineLesson, slider, steps, vector } from "../../../kit/index.ts";
import { Arrow, Chart, format, Handle, Label, Panels, Points, zip } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { ArgmaxRegions } from "../../shared/class-regions.tsx";
import { ClassBars, ClassChart } from "../../shared/logit-bars.tsx";
import { checks } from "./checks.ts";
import { Arithmetic, Listing } from "./debugger.tsx";
import { hasRun, LINES, THIRD, variablesAt, workOut } from "./working.ts";

const LAST = LINES.length - 1;

export default defineLesson({
  state: {
    point: vector([0, 2], [-2.5, 2.5]),
    step: steps(LINES.indexOf("newSoftmax")),
    shift: slider(3, [-4, 4], { step: 0.1 }),
  },

  compute({ point, step, shift }, engine) {
    const working = workOut(engine, point, shift);
    const line = LINES[Math.min(step, LAST)];
    return { working, line, ...variablesAt(working, line) };
  },

  view({ state: { point, shift }, result, set, t, control }) {
    const { working, line, weights, scores, probabilities } = result;
    const { x1, x2, y } = working.data.columns;
    const names = weights.map((_, k) => String(k + 1));
    const [[, ...loser], , [, ...winner]] = weights;
    const isUpdated = hasRun("update", line);
    const side = Math.abs(point[0]) > Math.abs(point[1]) ? "below" : "left";
    return (
      <>
        <Panels shares={[4, 5]} least={320}>
          <div>
            <Chart
              title={t(isUpdated ? "planeAfter" : "planeBefore")}
              x={[-4, 4]}
              y={[-2.9, 3.1]}
              xLabel="x₁"
              yLabel="x₂"
              height={240}
              equal
            >
              <ArgmaxRegions rows={weights} />
              <Points points={zip(x1, x2).slice(0, 4)} labels={y} opacity={0.6} />
              <Arrow
                from={[0, 0]}
                to={[loser[0], loser[1]]}
                color="data"
                label="w₁ = w₂"
                side={point[0] < 0 ? "left" : "right"}
              />
              <Arrow
                from={[0, 0]}
                to={[winner[0], winner[1]]}
                color="third"
                label="w₃"
                side={side}
              />
              <Handle
                at={point}
                name={t("newPoint")}
                color="third"
                snap={0.25}
                onMove={(to) => set({ point: to })}
              />
              <Points points={[point]} labels={[THIRD]} radius={7} />
              <Label
                at={point}
                text={format(point)}
                side={point[0] > 1.5 ? "left" : "right"}
                gap={16}
                color="third"
              />
            </Chart>
            <Panels least={150} shares={[1, 1]}>
              <ClassChart title={t("scores")} names={names} y={[-8, 9]} yLabel="z" height={110}>
                {scores && <ClassBars values={scores} plain />}
              </ClassChart>
              <ClassChart
                title={t("probabilities")}
                names={names}
                y={[0, 1]}
                yLabel="p"
                height={110}
              >
                {probabilities && <ClassBars values={probabilities} plain />}
              </ClassChart>
            </Panels>
          </div>
          <div>
            <Listing working={working} line={line} />
            {/* Above the arithmetic, whose height varies, so the buttons hold still. */}
            <Controls>{control("step", { last: LAST })}</Controls>
            <Arithmetic {...{ working, line, point, shift }} />
          </div>
        </Panels>
        <Controls>
          {control("shift", {
            also: { step: LAST },
            marks: [{ at: working.after.scores[THIRD], label: t("largest") }],
          })}
        </Controls>
      </>
    );
  },

  numbers: ({ state: { point }, result: { working, line }, t }) => ({
    point,
    x: [...point, 1],
    line: t(`line.${line}`),
    loser: biasLast(working.updated[0]),
    winner: biasLast(working.updated[THIRD]),
    scores: working.after.scores,
    probabilities: working.after.probabilities,
    lossBefore: working.before.loss,
    lossAfter: working.after.loss,
  }),

  checks,
  questions: [{ change: { point: [0, 0] }, answer: "b" }],
  excerpts: ["softmax", "softmax-gradient"],
  table: ({ working }) => working.data,
});

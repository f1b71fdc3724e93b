import { Controls, choice, defineLesson, Readouts, seed, slider } from "../../../kit/index.ts";
import {
  along,
  Chart,
  Curve,
  Ellipse,
  Handle,
  Panels,
  type Point,
  Points,
  Rule,
} from "../../../marks/index.ts";
import { Landscape } from "../../shared/landscape.tsx";
import { checks } from "./checks.ts";
import { Contributions } from "./contributions.tsx";
import { SEED, SOLVERS, TWINS, twinValley, twinWeights } from "./twins.ts";

const UNIT_AXES = [
  [1, 0],
  [0, 1],
];

/** Heights above the minimum. These contours are too narrow for the grid of the landscape. */
const BOWL_LEVELS = [60, 240, 540];

export default defineLesson({
  state: {
    solver: choice(SOLVERS),
    twin: choice(TWINS),
    /** From the solver's answer along the valley floor, in half-widths of the chart. */
    slide: slider(0, [-50, 50]),
    seed: seed(SEED),
  },

  compute({ solver, twin, slide, seed }, engine) {
    const valley = twinValley(engine, seed, twin, solver);
    const { answer, flattest, reach, problem, scores } = valley;
    const theta = answer.map((weight, j) => weight + slide * reach * flattest[j]);
    const mine = engine.evaluate(problem, theta);
    const moved = engine.compare(mine.scores, scores).largestError;
    return { ...valley, weights: twinWeights(theta), cost: mine.value, moved };
  },

  view({ state: { solver, twin }, result, set, t, control }) {
    const { data, shuffled, reach, range, surface, weights, cost, moved } = result;
    const [answer, floor] = [twinWeights(result.answer), twinWeights(result.flattest)];
    const length = Math.hypot(...answer);
    const picksShortest = solver === "svd" && twin !== "rounded";
    const slideTo = ([x, y]: Point): void => {
      set({ slide: ((x - answer[0]) * floor[0] + (y - answer[1]) * floor[1]) / reach });
    };
    return (
      <>
        <Panels shares={[5, 6]}>
          <Chart
            title={t(solver === "ridge" ? "bowl" : "valley")}
            x={range}
            y={range}
            xLabel={t("feetWeight")}
            yLabel={t("metresWeight")}
            height={330}
            equal
          >
            <Landscape of={surface} />
            <Rule x={0} />
            <Rule y={0} />
            <Curve
              points={[-9, 9].map((times) => along(answer, floor, times * reach))}
              color="best"
              width={1.5}
              dashed
            />
            {solver === "ridge" &&
              BOWL_LEVELS.map((level) => (
                <Ellipse
                  key={level}
                  centre={answer}
                  axes={result.slice.vectors}
                  radii={result.slice.values.map((value) => Math.sqrt((2 * level) / value))}
                  color="loss"
                  width={1}
                  fill={0.1}
                />
              ))}
            {picksShortest && (
              <Ellipse
                centre={[0, 0]}
                axes={UNIT_AXES}
                radii={[length, length]}
                color="data"
                width={1}
                label={t("sameLength")}
                labelAt={0.75}
                side="below"
              />
            )}
            <Points points={shuffled} color="best" radius={4} />
            <Handle
              at={weights}
              name={t("slide")}
              label={t("slide")}
              side={weights[0] < 150 ? "right" : "left"}
              onMove={slideTo}
            />
          </Chart>
          <Contributions data={data} weights={weights} reach={1.8 * reach} />
        </Panels>
        <Readouts
          items={[
            { label: t("weights"), value: weights, color: "model", digits: 4 },
            { label: t("cost"), value: cost, color: "loss", digits: 7 },
            { label: t("moved"), value: moved, digits: 2 },
            { label: t("kappa"), value: result.conditionNumber, digits: 2 },
          ]}
        />
        <Controls>
          {control("solver", { also: { slide: 0 } })}
          {control("twin", { also: { slide: 0 } })}
        </Controls>
      </>
    );
  },

  quantities: ({ result: { answer, weights, cost, conditionNumber } }) => ({
    answer: twinWeights(answer),
    weights,
    cost,
    kappa: conditionNumber,
  }),

  checks,
  questions: [{ setup: { solver: "svd" }, change: { twin: "rounded" }, answer: "b" }],
  excerpts: ["normal-equations", "pseudoinverse"],
  table: ({ data }) => data,
});

import {
  Controls,
  choice,
  defineLesson,
  edits,
  harmless,
  Readouts,
  Solution,
  seed,
  slider,
} from "../../../kit/index.ts";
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
    edits: edits(),
    seed: seed(SEED),
  },

  compute({ solver, twin, slide, edits, seed }, engine) {
    const valley = twinValley(engine, seed, edits, twin, solver);
    const { answer, flattest, reach, problem, scores } = valley;
    const theta = answer.map((weight, j) => weight + slide * reach * flattest[j]);
    const mine = engine.evaluate(problem, theta);
    const moved = engine.compare(mine.scores, scores).largestError;
    return { ...valley, weights: twinWeights(theta), cost: mine.value, moved };
  },

  view({ state: { solver, twin }, result, set, t, control }) {
    const { data, shuffled, reach, range, zoom, surface, weights } = result;
    const { isOwn } = result.houses;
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
            xLabel={t(isOwn ? "firstWeight" : "feetWeight")}
            yLabel={t(isOwn ? "copyWeight" : "metresWeight")}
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
            <Solution>
              {solver === "ridge" &&
                BOWL_LEVELS.map((level) => (
                  <Ellipse
                    key={level}
                    centre={answer}
                    axes={result.slice.vectors}
                    radii={result.slice.values.map(
                      (value) => zoom * Math.sqrt((2 * level) / value),
                    )}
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
            </Solution>
            <Points points={shuffled} color="best" radius={4} />
            <Handle
              at={weights}
              name={t("slide")}
              label={t("slide")}
              side={weights[0] < range[1] - 0.63 * reach ? "right" : "left"}
              onMove={slideTo}
            />
          </Chart>
          <Contributions data={data} weights={weights} reach={1.8 * reach} isOwn={isOwn} />
        </Panels>
        <Readouts
          items={[
            { quantity: "weights", color: "model", digits: 4 },
            { quantity: "cost", color: "loss", digits: 7 },
            { quantity: "moved", digits: 2 },
            { quantity: "kappa", digits: 2 },
          ]}
        />
        <Controls>
          {control("solver", { also: { slide: 0 } })}
          {control("twin", { also: { slide: 0 } })}
        </Controls>
      </>
    );
  },

  // The reader's weights start at the solver's answer, so they give it away too.
  quantities: ({ result: { answer, weights, cost, moved, conditionNumber } }) => ({
    answer: twinWeights(answer),
    weights,
    sum: weights[0] + weights[1],
    cost: harmless(cost),
    moved: harmless(moved),
    kappa: harmless(conditionNumber),
  }),

  scenes: {
    opposed: ({ answer, flattest, reach }) => ({
      slide: (-70 - answer[2]) / (reach * flattest[2]),
    }),
    reversed: ({ answer, flattest, reach }) => ({
      slide: (180 - answer[2]) / (reach * flattest[2]),
    }),
    qr: { solver: "qr" },
    svd: { solver: "svd" },
    ridge: { solver: "ridge" },
    unequal: { solver: "svd", twin: "unequal" },
  },

  checks,
  questions: [
    {
      setup: "svd",
      change: { twin: "rounded" },
      answer: "b",
      derive(
        { result: before },
        {
          result: {
            weights: [feet, metres],
          },
        },
      ) {
        const sum = before.weights[0] + before.weights[1];
        return {
          a: Math.abs(feet - metres) < 0.2 * sum,
          b: feet * metres < 0 && Math.min(Math.abs(feet), Math.abs(metres)) > sum,
          c: Math.abs(metres) < 0.2 * sum,
        };
      },
    },
  ],
  points: ({ houses }) => houses,
  suitPoints: () => ({ slide: 0 }),
  excerpts: ["normal-equations", "pseudoinverse"],
  table: ({ houses, data }) => (houses.isOwn ? houses.table : data),
});

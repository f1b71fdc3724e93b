import { Action, Controls, defineLesson, slider, Text, vector, Yours } from "../../../kit/index.ts";
import {
  Chart,
  format,
  Handle,
  Line,
  Panels,
  Points,
  type Range,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { LineHandles } from "../../shared/line-handles.tsx";
import { camera, type Vector } from "./camera.ts";
import { checks } from "./checks.ts";
import { Orbit } from "./orbit.tsx";
import { Floor, Triangle, XS } from "./scene.tsx";

const HEIGHTS: Range = [-0.5, 3.5];

function asVector([a, b, c]: readonly number[]): Vector {
  return [a, b, c];
}

export default defineLesson({
  state: {
    y: vector([0.5, 3.2, 1.4], HEIGHTS),
    theta: vector([0.1, 1.15], [-1, 3.5], [-2, 2]),
    turn: slider(10, [-180, 180], { step: 1 }),
    tilt: slider(21, [0, 90], { step: 1 }),
  },

  compute({ y, theta }, engine) {
    const table = { columns: { x: [...XS], y: [...y] }, target: "y", features: ["x"] };
    const problem = { ...table, loss: "squared", combine: "sum" } as const;
    const { coefficients } = engine.optimum(problem);
    const [best, mine] = [engine.evaluate(problem, coefficients), engine.evaluate(problem, theta)];
    const apart = 3 * engine.compare(mine.scores, best.scores).meanSquaredError;
    return { table, coefficients, best, mine, apart };
  },

  view({ state: { y, theta, turn, tilt }, result: { coefficients, best, mine }, set, t, control }) {
    const view = camera(turn, tilt);
    // The camera backs away as it rises, so that the whole floor stays in view.
    const distance = 1 + Math.max(tilt - 35, 0) / 120;
    const [points, fitted] = [zip(XS, y), zip(XS, best.scores)];
    const lift = (i: number, height: number): Vector =>
      asVector(y.map((old, j) => (j === i ? height : old)));
    return (
      <>
        <Panels shares={[3, 2]}>
          <Chart
            title={t("space")}
            x={[-2.75 * distance, 2.75 * distance]}
            y={[-1.75 * distance, 2.05 * distance]}
            height={372}
            equal
            bare
          >
            <Orbit turn={turn} tilt={tilt} onOrbit={set} />
            <Floor view={view} />
            <Triangle
              view={view}
              y={y}
              shadow={asVector(best.scores)}
              guess={asVector(mine.scores)}
              onMoveY={(y) => set({ y })}
              onMoveGuess={([first, second]) => set({ theta: [first, second - first] })}
            />
          </Chart>
          <Chart
            title={t("data")}
            x={[-0.6, 2.6]}
            y={[-0.7, 3.9]}
            xTicks={XS}
            xLabel="x"
            yLabel="y"
            height={324}
          >
            <Yours of="normal-equation" />
            <Line coefficients={coefficients} color="best" label={t("best")} labelAt={0.36} />
            <Line coefficients={theta} />
            <Segments from={points} to={fitted} width={3} />
            <Points points={fitted} color="best" radius={4} />
            <LineHandles coefficients={theta} at={[-0.4, 2.4]} onMove={(theta) => set({ theta })} />
            {points.map((point, i) => (
              <Handle
                key={i}
                at={point}
                axis="y"
                color="data"
                name={t("point", { n: i + 1 })}
                label={`y${"₁₂₃"[i]}`}
                side="right"
                onMove={([, height]) => set({ y: lift(i, height) })}
              />
            ))}
          </Chart>
        </Panels>
        <Text name="pythagoras" />
        <Controls>
          {control("turn", { shown: `${format(turn)}°` })}
          {control("tilt", {
            shown: `${tilt}°`,
            marks: [
              { at: 0, label: t("edgeOn") },
              { at: 90, label: t("overhead") },
            ],
          })}
          <Action
            label={t("solve")}
            onPress={() => set({ theta: [coefficients[0], coefficients[1]] })}
            primary
          />
        </Controls>
      </>
    );
  },

  // The summed loss is |y - X theta|^2 / 2, and its gradient is -X'(y - X theta).
  quantities: ({ state, result: { coefficients, best, mine, apart } }) => ({
    y: state.y,
    best: coefficients,
    shadow: best.scores,
    residual: best.slopes.map((slope) => -slope),
    products: mine.gradient.map((slope) => -slope),
    distance: 2 * mine.value,
    least: 2 * best.value,
    apart,
  }),

  checks,
  questions: [{ setup: { y: [1, 2, 2] }, change: { y: [0.5, 3, 1.5] }, answer: "c" }],
  excerpts: ["normal-equations"],
  table: ({ table }) => table,
});

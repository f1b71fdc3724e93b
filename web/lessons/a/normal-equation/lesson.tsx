import {
  Action,
  Controls,
  defineLesson,
  edits,
  Given,
  given,
  harmless,
  near,
  type Plane,
  Refusal,
  Solution,
  slider,
  Text,
  vector,
  Yours,
} from "../../../kit/index.ts";
import {
  Chart,
  format,
  Label,
  Line,
  Panels,
  Points,
  type Range,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { LineHandles } from "../../shared/line-handles.tsx";
import { TrioPoints, trioPoints } from "../../shared/trio-points.tsx";
import { camera } from "./camera.ts";
import { checks } from "./checks.ts";
import { Orbit } from "./orbit.tsx";
import { Floor, Triangle } from "./scene.tsx";
import { spaceOf } from "./space.ts";

const HEIGHTS: Range = [-0.5, 3.5];
const PLANE: Plane = { x: [-0.6, 2.6], y: [-0.7, 3.9] };

export default defineLesson({
  state: {
    y: vector([0.5, 3.2, 1.4], HEIGHTS),
    theta: vector([0.1, 1.15], [-1, 3.5], [-2, 2]),
    turn: slider(10, [-180, 180], { step: 1 }),
    tilt: slider(21, [0, 90], { step: 1 }),
    edits: edits(),
  },

  compute({ y, theta, edits }, engine) {
    const data = trioPoints(engine, y, edits, PLANE);
    const { table } = data;
    if (new Set(table.columns.x).size < 2) throw new Refusal("rank-deficient");
    const problem = { ...table, loss: "squared", combine: "sum" } as const;
    const { coefficients } = engine.optimum(problem);
    const [best, mine] = [engine.evaluate(problem, coefficients), engine.evaluate(problem, theta)];
    const apart = data.points.length * engine.compare(mine.scores, best.scores).meanSquaredError;
    return {
      data,
      table,
      coefficients,
      best,
      mine,
      apart,
      space: spaceOf(engine, table.columns.x),
    };
  },

  view({
    state: { y, theta, turn, tilt },
    result: { data, coefficients, best, space },
    set,
    t,
    control,
  }) {
    const { points, isTrio } = data;
    const shadow = space.place(coefficients);
    const view = camera(turn, tilt);
    // The camera backs away as it rises, so that the whole floor stays in view.
    const distance = 1 + Math.max(tilt - 35, 0) / 120;
    const fitted = zip(data.table.columns.x, best.scores);
    return (
      <>
        <Panels shares={[3, 2]}>
          <Chart
            title={t(isTrio ? "space" : "ownSpace")}
            x={[-2.75 * distance, 2.75 * distance]}
            y={[-1.75 * distance, 2.05 * distance]}
            height={372}
            equal
            bare
          >
            <Orbit turn={turn} tilt={tilt} onOrbit={set} />
            <Given>
              <Floor view={view} column={space.place([0, 1])} hasAxes={isTrio} />
            </Given>
            <Triangle
              view={view}
              y={isTrio ? y : space.above(shadow, 2 * best.value)}
              shadow={shadow}
              guess={space.place(theta)}
              onMoveY={isTrio ? (y) => set({ y }) : undefined}
              onMoveGuess={(guess) => set({ theta: space.address(guess) })}
            />
          </Chart>
          <Chart
            title={t("data")}
            {...PLANE}
            xTicks={[0, 1, 2]}
            {...data.ticks}
            onPress={(point) => set({ edits: data.added(point) })}
            xLabel="x"
            yLabel="y"
            height={324}
          >
            <Yours of="normal-equation" />
            <Line coefficients={coefficients} color="best" label={t("best")} labelAt={0.36} />
            <Given>
              <Line coefficients={theta} />
            </Given>
            <Solution>
              <Segments from={points} to={fitted} width={points.length > 12 ? 1.2 : 3} />
            </Solution>
            {isTrio && <Points points={fitted} color="best" radius={4} />}
            <TrioPoints data={data} onLift={(y) => set({ y })} onEdit={(edits) => set({ edits })} />
            {isTrio &&
              points.map((point, i) => (
                <Label
                  key={i}
                  at={point}
                  text={`y${"₁₂₃"[i]}`}
                  side={point[1] < best.scores[i] + 1e-9 ? "below" : "above"}
                  gap={15}
                />
              ))}
            <LineHandles coefficients={theta} at={[-0.4, 2.4]} onMove={(theta) => set({ theta })} />
          </Chart>
        </Panels>
        <Text name="pythagoras" />
        {!isTrio && <Text name="span" />}
        {data.isOwn && <Text name="own" />}
        <Controls>
          {control("turn", { shown: given(`${format(turn)}°`) })}
          {control("tilt", {
            shown: given(`${tilt}°`),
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
  quantities: ({ result: { coefficients, best, mine, apart } }) => ({
    best: coefficients,
    bestIntercept: coefficients[0],
    bestSlope: coefficients[1],
    products: harmless(mine.gradient.map((slope) => (Math.abs(slope) < 1e-12 ? 0 : -slope))),
    distance: harmless(2 * mine.value),
    least: best.value < 1e-20 ? 0 : 2 * best.value,
    apart,
  }),

  scenes: {
    inLine: { y: [0.8, 1.7, 2.6] },
    nearest: ({ coefficients }) => ({ theta: coefficients }),
    edgeOn: { tilt: 0 },
    overhead: { tilt: 90 },
  },

  checks,
  questions: [
    {
      setup: { y: [1, 2, 2] },
      change: { y: [0.5, 3, 1.5] },
      answer: "c",
      derive({ result: before }, { result: after }) {
        const rise = after.best.scores[1] - before.best.scores[1];
        return {
          a: rise > 1e-6,
          b: rise < -1e-6,
          c: near(after.coefficients, before.coefficients),
        };
      },
    },
  ],
  points: ({ data }) => data.original,
  excerpts: ["normal-equations"],
  table: ({ data }) => data.original.table,
});

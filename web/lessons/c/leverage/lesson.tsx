import {
  Controls,
  choice,
  defineLesson,
  type Edits,
  edits,
  Given,
  given,
  Notes,
  pointSet,
  Readouts,
  Solution,
  slider,
  Text,
} from "../../../kit/index.ts";
import {
  Chart,
  Handles,
  Line,
  Panels,
  type Point,
  Points,
  Rule,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { CooksMap } from "./cooks-map.tsx";
import { diagnose, fitWithout } from "./diagnosis.ts";

const QUARTET = ["plain", "curved", "outlier", "lever"] as const;
const QUARTET_PLANE = { x: [2, 20.5], y: [1, 15.5] } as const;
const TRIO_PLANE = { x: [-0.6, 2.6], y: [-0.3, 3.5] } as const;

export default defineLesson({
  state: {
    preset: choice([...QUARTET, "trio"]),
    /** The position of the point that was touched last. */
    chosen: slider(2, [0, 999], { step: 1 }),
    edits: edits(),
  },

  compute(state, engine) {
    const { preset, edits } = state;
    const data =
      preset === "trio"
        ? pointSet(engine, "trio", {}, edits)
        : pointSet(engine, "anscombe", { extra: QUARTET.indexOf(preset) }, edits);
    const chosen = Math.min(state.chosen, data.points.length - 1);
    const ghost = fitWithout(engine, data.table, chosen);
    return { data, chosen, ghost, ...diagnose(engine, data.table) };
  },

  view({ state, result: { data, chosen, fit, ghost, influence }, set, t, control }) {
    const plane = data.plane(state.preset === "trio" ? TRIO_PLANE : QUARTET_PLANE);
    const point = data.points[chosen];
    const residuals = zip(data.table.columns.x, influence.residuals);
    const largest = Math.max(...influence.residuals.map(Math.abs));
    const reach = Math.max((plane.y[1] - plane.y[0]) / 4, 1.2 * largest);
    const isGhostBelow = influence.residuals[chosen] > 0;
    const choose = (chosen: number, edits: Edits): void => set({ chosen, edits });
    return (
      <>
        <Panels>
          <Chart
            title={t("data")}
            {...plane}
            xLabel="x"
            yLabel="y"
            height={320}
            onPress={(place) => choose(data.points.length, data.added(place))}
          >
            {ghost && (
              <Line
                coefficients={ghost.coefficients}
                color="rival"
                label={t("without")}
                labelAt={isGhostBelow ? 0.73 : 0.9}
                side={isGhostBelow ? "right" : "left"}
                dashed
              />
            )}
            <Line coefficients={fit.coefficients} color="best" width={2.5} />
            <Solution>
              <Segments from={[point]} to={[[point[0], influence.fitted[chosen]]]} />
            </Solution>
            <Points points={data.points} />
            <Given>
              <Points points={[point]} color="model" radius={14} opacity={0.2} />
              <Points points={[point]} color="model" radius={7} />
            </Given>
            <Handles
              points={data.points}
              name={(i) => t("point", { n: i + 1 })}
              onMove={(place, i) => choose(i, data.moved(i, place))}
              onPress={(chosen) => set({ chosen })}
              onRemove={(i) => choose(i < chosen ? chosen - 1 : chosen, data.removed(i))}
              removeLabel={t("removePoint")}
            />
          </Chart>
          <Solution>
            <CooksMap {...{ influence, chosen }} />
          </Solution>
        </Panels>
        <Solution>
          <Chart
            title={t("residuals")}
            x={plane.x}
            y={[-reach, reach]}
            xLabel="x"
            yLabel="r"
            height={130}
          >
            <Rule y={0} />
            <Segments from={residuals} to={residuals.map(([x]): Point => [x, 0])} />
            <Points points={residuals} radius={3.5} />
            <Points points={[residuals[chosen]]} color="model" />
          </Chart>
        </Solution>
        <Controls>
          {!data.isOwn && control("preset", { also: { edits: {} } })}
          <Readouts
            items={[
              { quantity: "leverage", color: "model" },
              { quantity: "distance", color: "loss" },
              { quantity: "slope", color: "best" },
              { quantity: "rSquared" },
            ]}
          />
        </Controls>
        {!ghost && <Text name="alone" />}
        <Notes of={[fit]} />
      </>
    );
  },

  quantities: ({ result: { data, chosen, fit, ghost, influence } }) => ({
    point: given(data.points[chosen]),
    leverage: influence.leverage[chosen],
    residual: influence.residuals[chosen],
    surprise: influence.standardizedResiduals[chosen],
    distance: influence.cooksDistance[chosen],
    intercept: fit.coefficients[0],
    slope: fit.coefficients[1],
    slopeWithout: ghost?.coefficients[1] ?? null,
    rSquared: fit.rSquared,
  }),

  scenes: {
    central: { edits: { 2: [8.6, 13] } },
    agreeing: { edits: { 2: [19, 13.6] } },
    pulling: { edits: { 2: [19, 5] } },
    curved: { preset: "curved", chosen: 5 },
    outlier: { preset: "outlier" },
    lever: { preset: "lever", chosen: 7 },
  },
  sceneCharts: { curved: 3 },

  checks,
  questions: [
    {
      setup: "pulling",
      change: { edits: { 2: [19, 5], 11: [18.6, 4.6] } },
      answer: "c",
      derive(before, after) {
        const [alone, paired] = [before, after].map(
          ({ result }) => result.influence.cooksDistance[2],
        );
        const ratio = Number(paired) / Number(alone);
        return { a: ratio > 1.25, b: ratio >= 0.8 && ratio <= 1.25, c: ratio < 0.25 };
      },
    },
  ],
  points: ({ data }) => data,
  thumbnail: { charts: [1, 2], scene: "pulling" },
  excerpts: ["leverage", "influence"],
  table: ({ data }) => data.table,
});

import {
  Controls,
  defineLesson,
  edits,
  given,
  harmless,
  near,
  Readouts,
  Solution,
  seed,
  slider,
  Text,
  vector,
  Yours,
} from "../../../kit/index.ts";
import {
  along,
  Chart,
  Curve,
  Ellipse,
  Handle,
  Label,
  Panels,
  type Point,
  Points,
  type Range,
  Rule,
  zip,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import {
  cloudOf,
  designOf,
  errorOf,
  filterOf,
  GRID,
  LAMBDAS,
  problemOf,
  sweepOf,
} from "./estimates.ts";

/** The penalties, with room for a knob at either end. */
const ACROSS: Range = [LAMBDAS[0] / 1.7, LAMBDAS[1] * 1.7];

export default defineLesson({
  state: {
    lambda: slider(3, LAMBDAS, { log: true }),
    correlation: slider(0.9, [0, 0.99], { step: 0.01 }),
    truth: vector([1, 0.5], [-1e6, 1e6]),
    edits: edits(),
    seed: seed(),
  },

  compute({ lambda, correlation, truth, edits, seed }, engine) {
    const setup = { correlation, edits, seed };
    const problem = problemOf(engine, setup, truth);
    return {
      ...designOf(engine, setup),
      ...problem,
      ...sweepOf(engine, setup, truth),
      now: filterOf(engine, problem.table, [lambda]).ridge[0],
      cloud: cloudOf(engine, problem, lambda, seed),
      error: errorOf(engine, problem, lambda),
    };
  },

  view({ state: { lambda, truth }, result, set, t, control, isConcealed }) {
    const { filter, now, plain, cloud, errors, error, plainError, bestLambda } = result;
    const { pasted, plane, errorRange } = result;
    const centre: Point = [now.coefficients[0], now.coefficients[1]];
    const ellipse = ({ deviations }: typeof error) => ({
      axes: filter.directions,
      radii: deviations.map((deviation) => 2 * deviation),
    });
    const centres = filter.ridge.map(({ coefficients: [a, b] }): Point => [a, b]);
    const weak = filter.directions[1];
    const reach = Math.min(2 * plainError.deviations[1], 0.4 * (plane.y[1] - plane.y[0]));
    // Ridge's cloud moves towards the origin, so the name goes to the other end.
    const outwards = weak[0] * truth[0] + weak[1] * truth[1] < 0 ? -reach : reach;
    const tip = along(truth, weak, outwards);
    const shares = (j: number): Point[] =>
      zip(
        GRID,
        filter.ridge.map(({ factors }) => factors[j]),
      );
    const part = (name: "bias" | "variance" | "total"): Point[] =>
      zip(
        GRID,
        errors.map((one) => one[name]),
      );
    const cursor = (height: number) => (
      <Handle
        at={[lambda, height]}
        axis="x"
        name={t("lambda")}
        onMove={([lambda]) => set({ lambda })}
      />
    );
    return (
      <>
        <Panels shares={[6, 5]}>
          <Chart title={t("cloud")} {...plane} xLabel="β₁" yLabel="β₂" height={400} equal>
            <Rule x={0} />
            <Rule y={0} />
            <Points points={plain} color="rival" radius={2} opacity={0.35} />
            <Ellipse centre={truth} {...ellipse(plainError)} color="rival" width={1} />
            <Label
              at={tip}
              text={t("plain")}
              color="rival"
              side={tip[1] < truth[1] ? "below" : "above"}
              gap={12}
            />
            <Yours of="ridge-solution" />
            <Points points={cloud} color="model" radius={2} opacity={0.6} />
            <Ellipse centre={centre} {...ellipse(error)} fill={0.1} />
            <Curve points={centres} color="data" width={1} dashed />
            <Label at={centre} text={t("ridge")} color="model" side="left" gap={42} />
            <Handle
              at={truth}
              name={t("field.truth")}
              label={t("truth")}
              side="right"
              color={isConcealed ? "data" : "best"}
              onMove={(truth) => set({ truth })}
            />
          </Chart>
          <div>
            <Chart
              title={t("shares")}
              x={ACROSS}
              y={[-0.08, 1.1]}
              height={150}
              yTicks={[0, 0.5, 1]}
              logX
            >
              <Rule x={lambda} />
              <Curve points={shares(0)} label={t("strong")} labelAt={0.72} side="right" />
              <Curve points={shares(1)} label={t("weak")} labelAt={0.64} side="left" dashed />
              <Points points={[[lambda, now.factors[0]]]} color="model" radius={4} />
              {cursor(now.factors[1])}
            </Chart>
            <Chart
              title={t("errors")}
              x={ACROSS}
              y={errorRange}
              xLabel={t("lambda")}
              height={190}
              logX
              logY
            >
              <Rule x={lambda} />
              <Solution>
                <Rule y={plainError.total} color="rival" label={t("plain")} labelAt={0.15} />
                <Curve
                  points={part("variance")}
                  color="muted"
                  width={1.5}
                  label={t("variance")}
                  labelAt={1}
                  side="right"
                />
                <Curve
                  points={part("bias")}
                  color="muted"
                  width={1.5}
                  label={t("bias")}
                  labelAt={0.08}
                  side="left"
                  dashed
                />
                <Curve points={part("total")} color="loss" label={t("total")} labelAt={0.93} />
              </Solution>
              {cursor(isConcealed ? 2 * errorRange[0] : error.total)}
            </Chart>
          </div>
        </Panels>
        {pasted.isOwn && <Text name="own" values={{ noise: result.noise }} />}
        <Controls>
          {control("lambda", { marks: [{ at: bestLambda, label: t("best") }] })}
          {!pasted.isOwn && control("correlation")}
          <Readouts
            items={[
              { quantity: "error", color: "loss" },
              { quantity: "plainError", color: "rival" },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { filter, now, error, plainError, bestLambda } }) => ({
    lambda: given(state.lambda),
    strong: harmless(filter.singularValues[0] ** 2),
    weak: harmless(filter.singularValues[1] ** 2),
    strongShare: now.factors[0],
    weakShare: now.factors[1],
    freedom: now.effectiveDf,
    variance: harmless(error.variance),
    bias: harmless(error.bias),
    error: harmless(error.total),
    plainError: harmless(plainError.total),
    bestLambda,
  }),

  scenes: {
    unpenalized: { lambda: LAMBDAS[0] },
    uncorrelated: { lambda: LAMBDAS[0], correlation: 0 },
    best: ({ bestLambda }) => ({ lambda: bestLambda }),
    heavy: { lambda: 300 },
    opposed: ["best", { truth: [0.7, -0.7] }],
  },

  checks,
  questions: [
    {
      setup: { lambda: 5 },
      change: { correlation: 0.99 },
      answer: "c",
      derive({ result: before }, { result: after }) {
        const growth = after.error.variance / before.error.variance;
        return { a: growth > 1.1, b: near(growth, 1, 0.1), c: growth < 0.9 };
      },
    },
  ],
  points: ({ pasted }) => pasted,
  suitPoints: ({ result }) => ({ truth: result.fitted }),
  thumbnail: { scene: "best" },
  excerpts: ["shrinkage", "refit"],
  table: ({ table }) => table,
});

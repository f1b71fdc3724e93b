import {
  Controls,
  defineLesson,
  given,
  harmless,
  near,
  Readouts,
  Solution,
  seed,
  slider,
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
  Rule,
  zip,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { cloudOf, errorOf, filterOf, GRID, LAMBDAS, sweepOf } from "./estimates.ts";

export default defineLesson({
  state: {
    lambda: slider(3, LAMBDAS, { log: true }),
    correlation: slider(0.9, [0, 0.99], { step: 0.01 }),
    truth: vector([1, 0.5], [-3, 3]),
    seed: seed(),
  },

  compute({ lambda, correlation, truth, seed }, engine) {
    const sweep = sweepOf(engine, seed, correlation, truth);
    const { table, filter } = sweep;
    const [now] = filterOf(engine, table, [lambda]).ridge;
    return {
      ...sweep,
      now,
      cloud: cloudOf(engine, table, lambda, seed),
      error: errorOf(now, filter.singularValues, truth),
    };
  },

  view({ state: { lambda, truth }, result, set, t, control, isConcealed }) {
    const { filter, now, plain, cloud, errors, error, plainError, bestLambda } = result;
    const centres = filter.ridge.map(({ coefficients: [a, b] }): Point => [a, b]);
    const weak = filter.directions[1];
    const tip = along(truth, weak, Math.sign(weak[1]) * Math.min(plain.ellipse.radii[1], 1.3));
    const shares = (j: number): Point[] =>
      zip(
        GRID,
        filter.ridge.map(({ factors }) => factors[j]),
      );
    const part = (name: keyof typeof error): Point[] =>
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
          <Chart
            title={t("cloud")}
            x={[-0.6, 2.2]}
            y={[-1.3, 1.9]}
            xLabel="β₁"
            yLabel="β₂"
            height={400}
            equal
          >
            <Rule x={0} />
            <Rule y={0} />
            <Points points={plain.points} color="rival" radius={2} opacity={0.35} />
            <Ellipse {...plain.ellipse} color="rival" width={1} />
            <Label at={tip} text={t("plain")} color="rival" gap={12} />
            <Yours of="ridge-solution" />
            <Points points={cloud.points} color="model" radius={2} opacity={0.6} />
            <Ellipse {...cloud.ellipse} fill={0.1} />
            <Curve points={centres} color="data" width={1} dashed />
            <Label at={cloud.ellipse.centre} text={t("ridge")} color="model" side="left" gap={42} />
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
              x={LAMBDAS}
              y={[-0.08, 1.1]}
              height={150}
              yTicks={[0, 0.5, 1]}
              logX
            >
              <Rule x={lambda} />
              <Curve points={shares(0)} label={t("strong")} labelAt={0.72} side="right" />
              <Curve points={shares(1)} label={t("weak")} labelAt={0.55} side="left" dashed />
              <Points points={[[lambda, now.factors[0]]]} color="model" radius={4} />
              {cursor(now.factors[1])}
            </Chart>
            <Chart
              title={t("errors")}
              x={LAMBDAS}
              y={[0.01, 10]}
              xLabel={t("lambda")}
              height={190}
              logX
              logY
            >
              <Rule x={lambda} />
              <Solution>
                <Rule y={plainError} color="rival" label={t("plain")} labelAt={0.15} />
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
              {cursor(isConcealed ? 0.02 : error.total)}
            </Chart>
          </div>
        </Panels>
        <Controls>
          {control("lambda", { marks: [{ at: bestLambda, label: t("best") }] })}
          {control("correlation")}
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
    plainError: harmless(plainError),
    bestLambda,
  }),

  scenes: {
    unpenalized: { lambda: LAMBDAS[0] },
    uncorrelated: { lambda: LAMBDAS[0], correlation: 0 },
    best: ({ bestLambda }) => ({ lambda: bestLambda }),
    heavy: { lambda: 300 },
    opposed: ["best", { truth: [1, -1] }],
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
  thumbnail: { scene: "best" },
  excerpts: ["shrinkage", "refit"],
  table: ({ table }) => table,
});

import { Controls, defineLesson, type Engine, slider, toggle } from "../../../kit/index.ts";
import { linspace, Panels, type Point, zip } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { type ConstantFit, fitConstants, lossNamed, readings } from "./constant.ts";
import { PullPanel, RESIDUAL, ShapePanel } from "./panels.tsx";

const RESIDUALS = linspace(RESIDUAL, 81);
const NOISES = { squared: "gaussian", absolute: "laplace" } as const;

function laplaceLogLikelihood(engine: Engine): number {
  const noise = { kind: "laplace", mean: 3, scale: 2 } as const;
  return engine.summarize(engine.density(noise, readings(100).columns.y).logDensities).sum;
}

/** At delta = 1 each tail decays like e^-r, so its area equals its height at the joint. */
function tailShare(engine: Engine): number {
  return 2 * engine.density({ kind: "huber", delta: 1 }, [1]).densities[0];
}

export default defineLesson({
  state: {
    delta: slider(1.5, [0.2, 5], { step: 0.05 }),
    last: slider(100, [1, 200], { log: true }),
    densities: toggle(),
  },

  compute({ delta, last, densities }, engine) {
    function curve(name: ConstantFit["name"], at: number[] = RESIDUALS): Point[] {
      if (!densities) return zip(at, engine.loss(lossNamed(name, delta), at, 0).losses);
      const noise = name === "huber" ? { kind: name, delta } : { kind: NOISES[name] };
      return zip(at, engine.density(noise, at).densities);
    }
    return {
      data: readings(last),
      fits: fitConstants(engine, last, delta),
      curves: { squared: curve("squared"), huber: curve("huber"), absolute: curve("absolute") },
      joint: curve("huber", [delta])[0],
    };
  },

  view: ({ state, result: { data, fits, curves, joint }, set, control }) => (
    <>
      <Panels shares={[6, 5]}>
        <PullPanel fits={fits} values={data.columns.y} onMove={(last) => set({ last })} />
        <ShapePanel
          {...{ curves, joint }}
          densities={state.densities}
          onMove={(delta) => set({ delta })}
        />
      </Panels>
      <Controls>
        {control("delta")}
        {control("densities")}
      </Controls>
    </>
  ),

  numbers: ({ state: { delta, last }, result }) => ({
    delta,
    last,
    ...Object.fromEntries(result.fits.map(({ name, estimate }) => [name, estimate])),
  }),

  tasks: [
    { expected: laplaceLogLikelihood, tolerance: 0.02 },
    { expected: tailShare, tolerance: 0.005 },
    {
      solved: ({ last }, { fits: [, huber] }) =>
        last >= 50 && Math.abs(huber.estimate - 3.5) < 0.02,
      solution: { delta: 4 },
    },
  ],
  checks,
  questions: [{ setup: { delta: 5 }, change: { last: 10 }, answer: "c" }],
  excerpts: ["noise-models", "robust-losses"],
  table: ({ data }) => data,
});

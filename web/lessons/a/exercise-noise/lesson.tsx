import {
  Controls,
  defineLesson,
  type Engine,
  edits,
  given,
  near,
  Solution,
  slider,
  toggle,
} from "../../../kit/index.ts";
import { linspace, zip } from "../../../marks/index.ts";
import { BREAK, PLACES } from "./axis.tsx";
import { checks } from "./checks.ts";
import { fitConstants, ORDINARY, readingsOf, tableOf } from "./constant.ts";
import { PullPanel, type Shape, ShapePanel } from "./panels.tsx";

const SHOWN = linspace([PLACES[0], BREAK], 97);

function lossShape(engine: Engine, fit: number, delta: number): Shape {
  const loss = { loss: "huber", delta } as const;
  return {
    huber: zip(SHOWN, engine.loss(loss, SHOWN, fit).losses),
    core: zip(SHOWN, engine.loss({ loss: "squared" }, SHOWN, fit).losses),
    joint: [fit + delta, engine.loss(loss, [delta], 0).losses[0]],
  };
}

function noiseShape(engine: Engine, fit: number, delta: number): Shape {
  const residuals = [0, delta, ...SHOWN.map((reading) => reading - fit)];
  const [peak, atJoint, ...huber] = engine.density({ kind: "huber", delta }, residuals).densities;
  const [bellPeak, , ...bell] = engine.density({ kind: "gaussian" }, residuals).densities;
  const core = bell.map((height) => (height * peak) / bellPeak);
  return { huber: zip(SHOWN, huber), core: zip(SHOWN, core), joint: [fit + delta, atJoint] };
}

function laplaceLogLikelihood(engine: Engine): number {
  const noise = { kind: "laplace", mean: 3, scale: 2 } as const;
  return engine.summarize(engine.density(noise, [...ORDINARY, 100]).logDensities).sum;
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
    edits: edits(),
  },

  compute({ delta, last, densities, edits }, engine) {
    const readings = readingsOf(engine, last, edits);
    const data = tableOf(readings.values);
    const fits = fitConstants(engine, readings.values, delta);
    const { slopes } = engine.evaluate({ ...data, loss: "huber", delta }, [fits.huber]);
    return {
      ...readings,
      data,
      fits,
      pulls: slopes.map((slope) => -slope),
      shape: (densities ? noiseShape : lossShape)(engine, fits.huber, delta),
    };
  },

  view: ({
    state: { delta, densities },
    result: { points, ruler, values, fits, pulls, shape },
    set,
    control,
  }) => (
    <>
      <Solution>
        <ShapePanel
          {...{ ...shape, ruler, delta, densities }}
          fit={fits.huber}
          onMove={(delta) => set({ delta })}
        />
      </Solution>
      <PullPanel
        {...{ ruler, values, fits, pulls, delta }}
        data={points}
        onEdit={(edits) => set({ edits })}
        onMove={(last) => set({ last })}
      />
      <Controls>
        {control("delta", { shown: given(delta * ruler.unit) })}
        {control("densities")}
      </Controls>
    </>
  ),

  quantities: ({ state: { delta, last }, result: { ruler, fits } }) => ({
    delta: given(delta * ruler.unit),
    last: given(last),
    squared: ruler.toOwn(fits.squared),
    huber: ruler.toOwn(fits.huber),
    absolute: ruler.toOwn(fits.absolute),
  }),

  scenes: {
    tame: { last: 5 },

    narrow: { delta: 0.3 },
    wide: { delta: 4.5, last: 7 },
    density: { densities: true },
    solved: { delta: 4 },
  },

  tasks: [
    { expected: laplaceLogLikelihood, tolerance: 0.02, stated: -57.43 },
    { expected: tailShare, tolerance: 0.005, stated: 0.415 },
    {
      solved: ({ last, edits }, { fits }) =>
        Object.keys(edits).length === 0 && last >= 50 && Math.abs(fits.huber - 3.5) < 0.02,
      solution: "solved",
    },
  ],
  checks,
  questions: [
    {
      setup: { delta: 5 },
      change: { last: 10 },
      answer: "c",
      derive({ result: before }, { result: { fits } }) {
        const hasStayed = near(fits.huber, before.fits.huber) && near(fits.huber, 3.75);
        return { a: near(fits.huber, 4), b: fits.huber < 3.4, c: hasStayed };
      },
    },
  ],
  points: ({ points }) => points,
  excerpts: ["noise-models", "robust-losses"],
  table: ({ points, data }) => (points.isOwn ? points.table : data),
});

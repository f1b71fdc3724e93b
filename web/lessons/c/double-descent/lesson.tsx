import {
  Controls,
  choice,
  defineLesson,
  given,
  harmless,
  Readouts,
  Solution,
  seed,
  slider,
} from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  Handle,
  Label,
  linspace,
  Panels,
  type Point,
  Points,
  type Range,
  Rule,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import {
  COUNTS,
  expectedError,
  FEATURES,
  type Penalty,
  STRIDE,
  type Stage,
  samplesOf,
  sweep,
} from "./sweep.ts";

const ROWS = { half: 20, all: 40 };
const ACROSS: Range = [0, FEATURES + 3];
const ERRORS: Range = [0.35, 200];

function mediansAt(stages: Stage[] | undefined, p: number, penalty: Penalty) {
  return stages?.[COUNTS.indexOf(p)]?.[penalty];
}

export default defineLesson({
  state: {
    features: slider(30, [STRIDE, FEATURES], { step: STRIDE }),
    penalty: choice(["none", "light", "firm", "strong"]),
    rows: choice(["half", "all"], "all"),
    seed: seed(),
  },

  compute({ features, rows, seed }, engine) {
    const n = ROWS[rows];
    return { n, p: STRIDE * Math.round(features / STRIDE), first: samplesOf(engine, seed, n)[0] };
  },

  background: {
    dependsOn: ["seed", "rows"],
    run: ({ seed, rows }, engine) => sweep(engine, seed, ROWS[rows]),
  },

  view({ state, result: { n, p }, later, set, t, control }) {
    const stages: Stage[] = later ?? [];
    const now = mediansAt(stages, p, state.penalty);
    const curve = (part: "error" | "norm" | "smallest", penalty = state.penalty): Point[] =>
      stages.map((stage, k) => [COUNTS[k], stage[penalty][part]]);
    const theory = (range: Range): Point[] =>
      linspace(range, 80).map((count) => [count, expectedError(count, n)]);
    const small = (part: "norm" | "smallest", y: Range) => (
      <Chart title={t(part)} x={ACROSS} y={y} xLabel={t("features")} height={170} logY>
        <Rule x={n} dashed />
        <Curve points={curve(part, "none")} color="muted" width={1} />
        <Curve points={curve(part)} />
        {now && <Points points={[[p, now[part]]]} color="model" />}
      </Chart>
    );
    return (
      <>
        <Chart
          title={t("errors")}
          x={ACROSS}
          y={ERRORS}
          xLabel={t("features")}
          yLabel={t("error")}
          height={280}
          logY
        >
          <Band x={[n, ACROSS[1]]} opacity={0.07} />
          <Label at={[ACROSS[1], ERRORS[1]]} text={t("exact")} side="below" color="muted" />
          <Rule x={n} dashed />
          <Label at={[n, ERRORS[0]]} text="p = n" side="right" color="muted" />
          <Curve points={theory([0, n - 1.05])} color="best" width={1.3} dashed />
          <Curve points={theory([n + 1.05, FEATURES])} color="best" width={1.3} dashed />
          <Label
            at={[n + 4, expectedError(n + 2.5, n)]}
            text={t("theory")}
            side="right"
            color="best"
          />
          <Solution>
            <Curve points={curve("error", "none")} color="muted" width={1} />
            <Curve points={curve("error")} width={2.5} />
          </Solution>
          {now && (
            <Points
              points={now.errors.map((error) => [p, error])}
              color="loss"
              radius={3}
              opacity={0.5}
            />
          )}
          <Handle
            at={[p, now?.error ?? ERRORS[0]]}
            name={t("features")}
            axis="x"
            snap={STRIDE}
            onMove={([features]) => set({ features })}
          />
        </Chart>
        <Solution>
          <Panels>
            {small("norm", [0.03, 20])}
            {small("smallest", [0.03, 20])}
          </Panels>
        </Solution>
        <Controls>
          {control("features", { shown: given(p), marks: [{ at: n, label: "p = n" }] })}
          {control("penalty")}
          {control("rows")}
          <Readouts items={[{ quantity: "error", color: "model" }]} />
        </Controls>
      </>
    );
  },

  quantities({ state, result: { n, p }, later }) {
    const now = mediansAt(later, p, state.penalty);
    return {
      p: given(p),
      n: given(n),
      error: harmless(now?.error),
      expected: expectedError(p, n),
      norm: now?.norm,
      smallest: now?.smallest,
    };
  },

  scenes: {
    few: { features: 10 },
    peak: { features: 40 },
    many: { features: 100 },
    light: { features: 40, penalty: "light" },
    strong: { features: 40, penalty: "strong" },
  },

  checks,
  questions: [
    {
      setup: "peak",
      change: { rows: "half" },
      answer: "c",
      derive(before, after) {
        const [full, halved] = [before, after].map(({ later }) => mediansAt(later, 40, "none"));
        const ratio = Number(halved?.error) / Number(full?.error);
        return { a: ratio > 1.5, b: ratio >= 0.5 && ratio <= 1.5, c: ratio < 0.1 };
      },
    },
  ],
  excerpts: ["shrinkage", "pseudoinverse"],
  table: ({ first }) => first,
});

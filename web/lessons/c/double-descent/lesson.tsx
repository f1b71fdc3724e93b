import {
  Controls,
  choice,
  defineLesson,
  type Edits,
  type Engine,
  edits,
  given,
  harmless,
  Readouts,
  Solution,
  seed,
  slider,
  Text,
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
import { ownTable } from "../../shared/own-table.ts";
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
  trainingSize,
} from "./sweep.ts";

const ROWS = { half: 20, all: 40 };
const ACROSS: Range = [0, FEATURES + 3];
const ERRORS: Range = [0.35, 200];

function sizeOf(engine: Engine, rows: keyof typeof ROWS, edits: Edits): number {
  const { own } = ownTable(engine, edits);
  return own ? trainingSize(own, ROWS.all) : ROWS[rows];
}

function mediansAt(stages: Stage[] | undefined, p: number, penalty: Penalty) {
  return stages?.[COUNTS.indexOf(p)]?.[penalty];
}

export default defineLesson({
  state: {
    features: slider(30, [STRIDE, FEATURES], { step: STRIDE }),
    penalty: choice(["none", "light", "firm", "strong"]),
    rows: choice(["half", "all"], "all"),
    edits: edits(),
    seed: seed(),
  },

  compute({ features, rows, edits, seed }, engine) {
    const { pasted } = ownTable(engine, edits);
    const n = sizeOf(engine, rows, edits);
    const table = pasted.isOwn ? pasted.table : samplesOf(engine, seed, n, edits)[0];
    return { n, p: STRIDE * Math.round(features / STRIDE), pasted, table };
  },

  background: {
    dependsOn: ["seed", "rows", "edits"],
    run: ({ seed, rows, edits }, engine) => sweep(engine, seed, sizeOf(engine, rows, edits), edits),
  },

  view({ state, result: { n, p, pasted }, later, set, t, control }) {
    const stages: Stage[] = later ?? [];
    const now = mediansAt(stages, p, state.penalty);
    const least = Math.min(ERRORS[0], ...stages.map(({ none }) => 0.55 * none.error));
    const errors: Range = [Math.max(least, 1e-4), ERRORS[1]];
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
          y={errors}
          xLabel={t("features")}
          yLabel={t("error")}
          height={280}
          logY
        >
          <Band x={[n, ACROSS[1]]} opacity={0.07} />
          <Label at={[ACROSS[1], ERRORS[1]]} text={t("exact")} side="below" color="muted" />
          <Rule x={n} dashed />
          <Label at={[n, errors[0]]} text="p = n" side="right" color="muted" />
          {!pasted.isOwn && (
            <>
              <Curve points={theory([0, n - 1.05])} color="best" width={1.3} dashed />
              <Curve points={theory([n + 1.05, FEATURES])} color="best" width={1.3} dashed />
              <Label
                at={[n + 4, expectedError(n + 2.5, n)]}
                text={t("theory")}
                side="right"
                color="best"
              />
            </>
          )}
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
            at={[p, now?.error ?? errors[0]]}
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
        {pasted.isOwn && (
          <Text name="own" values={{ yours: given(pasted.table.features.length) }} />
        )}
        <Controls>
          {control("features", { shown: given(p), marks: [{ at: n, label: "p = n" }] })}
          {control("penalty")}
          {!pasted.isOwn && control("rows")}
          <Readouts items={[{ quantity: "error", color: "model" }]} />
        </Controls>
      </>
    );
  },

  quantities({ state, result: { n, p, pasted }, later }) {
    const now = mediansAt(later, p, state.penalty);
    return {
      p: given(p),
      n: given(n),
      error: harmless(now?.error),
      expected: pasted.isOwn ? null : expectedError(p, n),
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
  points: ({ pasted }) => pasted,
  excerpts: ["shrinkage", "pseudoinverse"],
  table: ({ table }) => table,
});

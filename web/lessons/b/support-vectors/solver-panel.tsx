import type { JSX } from "preact";
import { Ledger, type SvmFit, type SvmStep, Text, useT } from "../../../kit/index.ts";
import type { Formattable } from "../../../marks/index.ts";
import { Chart, Curve, format, Label, type Point, Points, Segments } from "../../../marks/index.ts";
import type { PairStep } from "./smo.ts";

interface Props {
  fit: SvmFit;
  now: SvmStep;
  /** Null before the first step. */
  pair: PairStep | null;
  /** The number of each point. */
  names: number[];
}

/** Both objectives are drawn as multiples of the optimum, up to this one. */
const TOP = 2.8;

function GapChart({ fit, now }: Pick<Props, "fit" | "now">): JSX.Element {
  const t = useT();
  const optimum = fit.dual || 1;
  // While a point is on the wrong side there is no street, and so no bound from above.
  const upper = ({ step, objective }: SvmStep): Point => [
    step,
    Math.min((objective ?? Infinity) / optimum, 1.3 * TOP),
  ];
  const lower = ({ step, dual }: SvmStep): Point => [step, dual / optimum];
  const past = [...fit.trace.filter(({ step }) => step < now.step), now];
  const gap = [...past.map(upper), ...past.map(lower).reverse()];
  const last = Math.max(fit.iterations, 3);
  return (
    <Chart
      title={t("closing")}
      x={[0, 1.03 * last]}
      y={[0, TOP]}
      xLabel={t("step")}
      yLabel={t("relative")}
      xTicks={last < 6 ? [0, 1, 2, 3, 4, 5].slice(0, last + 1) : undefined}
      yTicks={[0, 1, 2]}
      height={165}
    >
      <Curve points={gap} closed color="loss" fill={0.13} width={0} />
      <Curve points={fit.trace.map(upper)} color="muted" width={1} opacity={0.5} />
      <Curve points={fit.trace.map(lower)} color="muted" width={1} opacity={0.5} />
      <Curve points={past.map(upper)} color="loss" />
      <Curve points={past.map(lower)} color="model" />
      <Segments from={[lower(now)]} to={[upper(now)]} dashed />
      <Points points={[upper(now)]} color="loss" radius={4} />
      <Points points={[lower(now)]} color="model" radius={4} />
      <Label at={[last, 1.3]} text={t("primal")} side="left" color="loss" />
      <Label at={[last, 0.7]} text={t("dual")} side="left" color="model" />
    </Chart>
  );
}

function Arithmetic({ pair, names }: { pair: PairStep; names: number[] }): JSX.Element {
  const { members, slope, curvature, taken, isClipped } = pair;
  const t = useT();
  const rows = members.map(({ index, sign, error, before, after }, k) => [
    `${"ij"[k]} = ${names[index]}`,
    sign,
    error,
    before,
    after,
  ]);
  return (
    <>
      <Ledger
        head={[t("pair"), "s", "e = s − f", t("lambdaBefore"), t("lambdaAfter")]}
        rows={rows}
      />
      <Text name="rule" values={{ slope, curvature, top: slope / curvature }} />
      <Text name={isClipped ? "clipped" : "free"} values={{ taken }} />
    </>
  );
}

const MOST_LISTED = 3;

/** Complementary slackness at the solution: every point has t = 1 or no multiplier. */
function Conditions({ fit, names }: Pick<Props, "fit" | "names">): JSX.Element {
  const t = useT();
  const { support, margins, multipliers } = fit;
  const listed = support.slice(0, MOST_LISTED);
  const rows: Formattable[][] = listed.map((i) => [names[i], margins[i], multipliers[i]]);
  if (support.length > listed.length) {
    rows.push([t("moreSupport", { n: support.length - listed.length }), 1, "> 0"]);
  }
  const idle = margins.filter((_, i) => multipliers[i] === 0);
  if (idle.length > 0) {
    rows.push([t("others", { n: idle.length }), `≥ ${format(Math.min(...idle))}`, 0]);
  }
  return (
    <>
      <Ledger head={[t("which"), t("margin"), t("multiplier")]} rows={rows} />
      <Text name="solved" />
    </>
  );
}

function Working({ fit, now, pair, names }: Props): JSX.Element {
  if (fit.status === "no-finite-optimum") return <Text name="impossible" />;
  if (!pair) return <Text name="start" />;
  const isSolved = fit.status === "converged" && now.step === fit.iterations;
  return isSolved ? (
    <Conditions fit={fit} names={names} />
  ) : (
    <Arithmetic pair={pair} names={names} />
  );
}

/** The duality gap so far, above the arithmetic of the latest step or the finished solution. */
export function SolverPanel(props: Props): JSX.Element {
  const { fit, now } = props;
  return (
    <>
      <GapChart fit={fit} now={now} />
      {/* A constant height keeps the transport under the pointer while it plays. */}
      <div style={{ minHeight: "185px" }}>
        <Working {...props} />
      </div>
    </>
  );
}

import type { JSX } from "preact";
import { type Translate, useT } from "../../../kit/index.ts";
import {
  Arrow,
  along,
  Chart,
  clamp,
  classColor,
  format,
  Label,
  type Point,
  Points,
  Rule,
} from "../../../marks/index.ts";
import { ClassBars, ClassChart } from "../../shared/logit-bars.tsx";
import { claimants, PAIRS, ruleName, type Scheme, type Verdict } from "./cells.ts";

const HEIGHT = 290;

export function verdictText(t: Translate, scheme: Scheme, verdict: Verdict): string {
  if (verdict.winner >= 0) return t("class", { k: verdict.winner + 1 });
  if (scheme === "one-vs-one") return t("oneVoteEach");
  const count = claimants(verdict).length;
  return count === 0 ? t("unclaimed") : t("claims", { count });
}

interface Props {
  scheme: Scheme;
  verdict: Verdict;
}

const rounded = (score: number): string => format(Number(score.toFixed(2)));

/** One bar for each class. One-vs-rest holds each against 0, and argmax against the others. */
function Scores({ scheme, verdict, title }: Props & { title: string }): JSX.Element {
  const t = useT();
  const { scores, winner } = verdict;
  const heights = scores.map((score) => clamp(score, [-3.1, 3.1]));
  const texts = scores.map((score, k) => {
    if (scheme === "one-vs-rest") return t(score > 0 ? "yes" : "no", { score: rounded(score) });
    return k === winner ? t("largest", { score: rounded(score) }) : rounded(score);
  });
  return (
    <ClassChart
      title={title}
      names={scores.map((_, k) => t("class", { k: k + 1 }))}
      y={[-3.7, 3.7]}
      yLabel={t("score")}
      height={HEIGHT}
    >
      <ClassBars values={heights} texts={texts} />
      <Rule y={scheme === "argmax" ? Math.max(...heights) : 0} color="data" width={1.2} dashed />
    </ClassChart>
  );
}

const SEATS: Point[] = [
  [0, 1],
  [1.1, -0.7],
  [-1.1, -0.7],
];
const SCORE_SIDES = ["right", "below", "left"] as const;

/** The three matches, each an arrow from its winner to its loser. */
function Tournament({ scores, title }: { scores: number[]; title: string }): JSX.Element {
  const t = useT();
  return (
    <Chart title={title} x={[-2, 2]} y={[-1.45, 1.45]} height={HEIGHT + 30} equal bare>
      {PAIRS.map(([first, second], k) => {
        const [winner, loser] = scores[k] > 0 ? [first, second] : [second, first];
        const way = along(SEATS[loser], SEATS[winner], -1);
        const at = (share: number): Point => along(SEATS[winner], way, share);
        const color = classColor(winner);
        const reading = `${ruleName("one-vs-one", k)} = ${rounded(scores[k])}`;
        const outcome = t("beats", { winner: winner + 1, loser: loser + 1 });
        const [across, up] = at(0.5);
        const look = { side: SCORE_SIDES[k], gap: 14, color };
        return (
          <g key={k}>
            <Arrow from={at(0.16)} to={at(0.84)} color={color} width={3} />
            <Label at={[across, k === 1 ? up : up + 0.22]} text={outcome} {...look} />
            <Label at={[across, k === 1 ? up - 0.22 : up]} text={reading} {...look} />
          </g>
        );
      })}
      <Points points={SEATS} labels={[0, 1, 2]} shape="circle" radius={20} opacity={0.16} />
      {SEATS.map((seat, k) => (
        <Label key={k} at={seat} text={`${k + 1}`} side="centre" size={18} color={classColor(k)} />
      ))}
    </Chart>
  );
}

/** How a scheme reaches its verdict at the probe. */
export function Reasoning({ scheme, verdict }: Props): JSX.Element {
  const t = useT();
  const title = t("atProbe", { verdict: verdictText(t, scheme, verdict) });
  if (scheme === "one-vs-one") return <Tournament scores={verdict.scores} title={title} />;
  return <Scores scheme={scheme} verdict={verdict} title={title} />;
}

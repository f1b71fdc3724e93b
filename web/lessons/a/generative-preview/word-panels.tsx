import type { JSX } from "preact";
import { Action, Controls, useT } from "../../../kit/index.ts";
import {
  Arrow,
  Bars,
  Chart,
  type Color,
  Curve,
  clamp,
  Label,
  Panels,
  type Point,
  Points,
  Rule,
} from "../../../marks/index.ts";
import { SCORE } from "./words.ts";

interface Props {
  isOwn: boolean;
  weights: readonly number[];
  sigmoid: readonly Point[];
  /** The message's words, and the verdict before the first and after each. */
  words: readonly number[];
  verdicts: readonly Point[];
  onChange: (words: number[]) => void;
}

const leaning = (weight: number): Color => (weight > 0 ? "pos" : "neg");

export function WordPanels(props: Props): JSX.Element {
  const { isOwn, weights, sigmoid, words, verdicts, onChange } = props;
  const t = useT();
  const all = [...weights.keys()];
  const names = isOwn ? all.map((j) => t("word", { n: j + 1 })) : t("vocabulary").split(" ");
  const reach = Math.max(4, ...weights.map((weight) => 1.05 * Math.abs(weight)));
  const flip = (j: number): void =>
    onChange(words.includes(j) ? words.filter((word) => word !== j) : [...words, j]);
  const [score, probability] = verdicts[words.length];
  const total: Point = [clamp(score, SCORE), probability];
  // The arrows climb, head to tail, in the order in which the words were added.
  const level = (k: number): number => 0.14 + k * Math.min(0.13, 0.8 / words.length);
  return (
    <>
      <Panels>
        <Chart
          title={t("evidence")}
          x={[-reach, reach]}
          y={[all.length - 0.3, -0.7]}
          xLabel={t("weight")}
          yTicks={all.map((j) => [j, names[j]] as const)}
          height={340}
          onPress={([, row]) => flip(clamp(Math.round(row), [0, all.length - 1]))}
        >
          {all.map((j) => (
            <Bars
              key={j}
              points={[[weights[j], j]]}
              color={leaning(weights[j])}
              opacity={words.includes(j) ? 1 : 0.22}
              horizontal
            />
          ))}
        </Chart>
        <Chart
          title={t("sum")}
          x={SCORE}
          y={[-0.05, 1.05]}
          xLabel={t("logOdds")}
          yLabel={t("spam")}
          yTicks={[0, 0.5, 1]}
          height={340}
        >
          <Curve points={sigmoid} color="muted" />
          <Rule x={verdicts[0][0]} label={t("empty")} labelAt={0.95} side="left" dashed />
          <Rule x={total[0]} color="model" />
          {words.map((j, k) => {
            const [from, to] = [verdicts[k][0], verdicts[k + 1][0]];
            const color = leaning(weights[j]);
            return (
              <g key={j}>
                <Arrow from={[from, level(k)]} to={[to, level(k)]} color={color} />
                <Label
                  at={[Math.min(from, to), level(k)]}
                  text={names[j]}
                  side="left"
                  color={color}
                />
              </g>
            );
          })}
          <Points points={[total]} color="model" radius={6} />
        </Chart>
      </Panels>
      <Controls>
        <div class="actions">
          {all.map((j) => (
            <Action key={j} label={names[j]} pressed={words.includes(j)} onPress={() => flip(j)} />
          ))}
        </div>
      </Controls>
    </>
  );
}

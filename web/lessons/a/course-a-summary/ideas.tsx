import type { JSX } from "preact";
import { Solution, type Translate } from "../../../kit/index.ts";
import {
  Arrow,
  Band,
  Bars,
  Curve,
  Handle,
  Label,
  Line,
  type Point,
  Points,
  type Range,
  Segments,
} from "../../../marks/index.ts";
import { ExampleHandle } from "./example-handle.tsx";
import { type Experiments, LAST_STEP, type Setup } from "./experiments.ts";

export const IDEAS = ["noise", "speed", "tie", "gradient", "weights"] as const;
export type IdeaName = (typeof IDEAS)[number];

/** The plane of a feature's weight and its copy's, in units of the target's `weight`. */
export const TWIN_PLANE: { x: Range; y: Range } = { x: [-1, 1.8], y: [-0.4, 1.4] };

/** An idea is shown twice: on the examples, and in a chart of its own. */
export interface Idea {
  onData: JSX.Element;
  /** A knob among the examples, which stays when the fits are hidden. */
  knob?: JSX.Element;
  axes: {
    x: Range;
    y: Range;
    xLabel: string;
    yLabel: string;
    logY?: boolean;
    equal?: boolean;
  };
  /** The marks of its own chart, which also make its thumbnail. */
  sketch: JSX.Element;
  /** The labels and knobs that the thumbnail leaves out. */
  details: JSX.Element;
}

type Drawing = (of: Experiments, t: Translate, set: (change: Partial<Setup>) => void) => Idea;

function times([low, high]: Range, factor: number): Range {
  return factor < 0 ? [high * factor, low * factor] : [low * factor, high * factor];
}

const noise: Drawing = ({ glm, curve, noise }, t, set) => {
  const { example, densities, losses, paid } = noise;
  const width = glm.x[1] - glm.x[0];
  // The density lies on its side, and opens towards the middle of the chart.
  const opensLeft = example[0] > glm.x[0] + width / 2;
  const reach = ((opensLeft ? -0.2 : 0.2) * width) / Math.max(...densities, 1e-9);
  const spine = glm.outcomes.map((y): Point => [example[0], y]);
  const tips = spine.map(([x, y], i): Point => [x + reach * densities[i], y]);
  const thickness =
    glm.family === "binomial" ? 0.12 : 0.8 * (glm.outcomes[1] - glm.outcomes[0] || 1);
  const dearest = glm.dearest ?? 6;
  const lowest = losses.reduce((best, point) => (point[1] < best[1] ? point : best));
  return {
    onData: (
      <g>
        {glm.isDiscrete ? (
          <Bars
            points={tips}
            baseline={example[0]}
            thickness={thickness}
            opacity={0.3}
            horizontal
          />
        ) : (
          <Curve points={[spine[0], ...tips, spine[spine.length - 1]]} width={1} fill={0.18} />
        )}
        <Curve points={curve} width={2.5} />
      </g>
    ),
    knob: <ExampleHandle glm={glm} at={example} onMove={(example) => set({ example })} />,
    axes: { x: glm.scores, y: [-0.05 * dearest, dearest], xLabel: t("score"), yLabel: t("loss") },
    sketch: <Curve points={losses} color="loss" width={2.5} />,
    details: (
      <Solution>
        <Segments from={[[paid[0], 0]]} to={[paid]} color="model" dashed />
        <Points points={[paid]} color="model" />
        <Label
          at={paid}
          text={t("paid", { loss: paid[1] })}
          side={paid[0] < lowest[0] ? "left" : "right"}
          gap={12}
          color="model"
        />
      </Solution>
    ),
  };
};

const speed: Drawing = ({ raw, scaled, now, step }, t) => {
  const top = Math.max(1e3, 10 ** Math.ceil(Math.log10(raw.gaps[0][1]) + 2));
  return {
    onData: (
      <g>
        <Curve points={now.rawCurve} color="rival" width={2.5} />
        <Curve points={now.curve} width={2.5} />
      </g>
    ),
    axes: {
      x: [-1, LAST_STEP],
      y: [1e-11 * top, top],
      logY: true,
      xLabel: t("step"),
      yLabel: "J − J*",
    },
    sketch: (
      <g>
        <Curve points={raw.gaps.slice(0, step + 1)} color="rival" />
        <Curve points={scaled.gaps.slice(0, step + 1)} />
      </g>
    ),
    details: (
      <g>
        <Label
          at={[LAST_STEP, top / 10]}
          text={t("raw", { k: raw.kappa })}
          side="left"
          color="rival"
        />
        <Label
          at={[LAST_STEP, top / 100]}
          text={t("scaled", { k: scaled.kappa })}
          side="left"
          color="model"
        />
      </g>
    ),
  };
};

const tie: Drawing = ({ glm: { weight }, from, mine, fromZero }, t, set) => {
  const total = fromZero.weights[0] + fromZero.weights[1];
  const plane = { x: times(TWIN_PLANE.x, weight), y: times(TWIN_PLANE.y, weight) };
  return {
    onData: (
      <g>
        <Curve points={fromZero.curve} color="rival" width={8} opacity={0.35} />
        <Curve points={mine.curve} width={2.5} />
        <Label at={mine.curve[32]} text={t("same")} side="left" gap={40} color="model" />
      </g>
    ),
    axes: { ...plane, equal: true, xLabel: t("own"), yLabel: t("twin") },
    sketch: (
      <g>
        <Line coefficients={[total, -1]} color="best" />
        <Solution>
          <Arrow from={[0, 0]} to={fromZero.weights} color="rival" />
          <Arrow from={from} to={mine.weights} />
        </Solution>
      </g>
    ),
    details: (
      <g>
        <Label at={[0.85 * total, 0.2 * total]} text={t("allBest")} side="right" color="best" />
        <Label at={[0, 0]} text={t("fromZero")} side="below" color="rival" />
        <Handle
          at={from}
          name={t("start")}
          label={t("start")}
          side="below"
          onMove={([own, copy]) => set({ start: [own / weight, copy / weight] })}
        />
      </g>
    ),
  };
};

const gradient: Drawing = ({ glm: { error }, points, now }, t) => ({
  onData: (
    <g>
      <Segments from={points} to={now.feet} opacity={0.7} />
      <Curve points={now.curve} width={2.5} />
    </g>
  ),
  axes: { x: [-error, error], y: [-error, error], xLabel: t("error"), yLabel: t("slope") },
  sketch: (
    <g>
      <Line coefficients={[0, 1]} color="muted" width={1} dashed />
      <Points points={now.slopes} color="loss" radius={2.8} opacity={0.8} />
    </g>
  ),
  details: <Label at={[0.65 * error, 0.8 * error]} text={t("equal")} side="left" color="muted" />,
});

const weights: Drawing = ({ glm: { weight }, refits }, t) => {
  const plane = { x: times([-1.2, 2.8], weight), y: times([-2, 2], weight) };
  return {
    onData: (
      <g>
        {refits.map(({ curve }, i) => (
          <Curve key={i} points={curve} width={1} opacity={0.35} />
        ))}
      </g>
    ),
    axes: { ...plane, xLabel: t("own"), yLabel: t("nearCopy") },
    sketch: (
      <Solution>
        <Points points={refits.map((fit) => fit.weights)} color="model" radius={3} />
      </Solution>
    ),
    details: (
      <g>
        <Band y={[plane.y[0], 0]} color="loss" opacity={0.07} />
        <Label at={[plane.x[1], 0.1 * plane.y[1]]} text={t("helps")} side="left" color="muted" />
        <Label at={[plane.x[1], 0.1 * plane.y[0]]} text={t("harms")} side="left" color="loss" />
      </g>
    ),
  };
};

export const DRAWINGS: Record<IdeaName, Drawing> = { noise, speed, tie, gradient, weights };

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { useFrame } from "./frame.ts";
import { type Lattice, levelPaths } from "./level-sets.ts";
import { steady } from "./steady.ts";
import { classColor } from "./style.ts";

/** Tints a grid of predicted classes, and hatches where it holds -1: undecided. */
export const Regions = steady(
  ({ of, opacity = 0.12 }: { of: Lattice; opacity?: number }): JSX.Element => {
    const frame = useFrame();
    const hatching = `hatching-${useId()}`;
    const labels = [...new Set(Array.from(of.values))];
    const outline = (label: number): string => {
      const values = Float64Array.from(of.values).map((value) => Number(value === label));
      return levelPaths(frame, { ...of, values }, [0.5])[0];
    };
    return (
      <g>
        <pattern id={hatching} width={7} height={7} patternUnits="userSpaceOnUse">
          <path class="stroke c-muted" d="M0,7L7,0" />
        </pattern>
        {labels.map((label) =>
          label < 0 ? (
            <path key={label} class="hatched" d={outline(label)} fill={`url(#${hatching})`} />
          ) : (
            <path
              key={label}
              class={`area c-${classColor(label)}`}
              d={outline(label)}
              opacity={opacity}
            />
          ),
        )}
      </g>
    );
  },
);

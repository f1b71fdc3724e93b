import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  type Point,
  pathThrough,
  type Stroke,
  strokeAttributes,
  useFrame,
} from "../../marks/index.ts";

interface Props extends Stroke {
  curves: Point[][];
  /** The opacity of what each curve encloses. */
  fill?: number;
}

/** Many thin curves as one path. It is traced again only if `curves` is another list. */
export function Sheaf({ curves, fill, ...style }: Props): JSX.Element {
  const frame = useFrame();
  const d = useMemo(
    () => curves.map((curve) => pathThrough(frame, curve)).join(""),
    [frame, curves],
  );
  return (
    <>
      {fill && <path class={`area c-${style.color ?? "model"}`} d={d} fill-opacity={fill} />}
      <path {...strokeAttributes({ width: 1, ...style })} d={d} />
    </>
  );
}

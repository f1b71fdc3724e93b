import type { ComponentChildren, JSX, RefObject } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Axes, type AxesProps } from "./axes.tsx";
import { pointAt } from "./dragging.ts";
import { type Frame, FrameContext, makeScale } from "./frame.ts";
import type { Point, Range } from "./geometry.ts";
import { shapeOf, styleOf, usePlotSize } from "./plot-size.ts";

interface Props extends AxesProps {
  x: Range;
  y: Range;
  /** Shown above the chart, and its accessible name. */
  title: string;
  /** Of the plotting area, where there is room for it. */
  height?: number;
  /** One unit is as long across as it is up. */
  equal?: boolean;
  logX?: boolean;
  logY?: boolean;
  /** No axes: a diagram. */
  bare?: boolean;
  /** A click or tap on the background. */
  onPress?: (point: Point) => void;
  /** The pointer's place while it is over the chart, then null. */
  onHover?: (point: Point | null) => void;
  children?: ComponentChildren;
}

/** Made outside the chart: a frame that kept its children would keep every earlier frame alive. */
function locator(
  svg: RefObject<SVGSVGElement | null>,
  width: number,
  [left, top]: Point,
): Frame["locate"] {
  return ({ clientX, clientY }) => {
    const box = svg.current?.getBoundingClientRect() ?? new DOMRect(0, 0, width);
    const zoom = box.width / width;
    return [(clientX - box.left) / zoom - left, (clientY - box.top) / zoom - top];
  };
}

/** A coordinate system for marks. It is drawn at its real size, so text never shrinks. */
export function Chart(props: Props): JSX.Element {
  const { title, bare, onPress, onHover } = props;
  const svg = useRef<SVGSVGElement>(null);
  const [left, right, top, bottom] = bare ? [0, 0, 0, 0] : [50, 12, 8, props.xLabel ? 40 : 22];
  const shape = shapeOf(props, [left + right, top + bottom]);
  const [width, height] = usePlotSize(svg, shape);
  const outerWidth = width + left + right;
  const outerHeight = height + top + bottom;

  const makeFrame = (): Frame => ({
    x: makeScale(props.x, [0, width], props.logX),
    y: makeScale(props.y, [height, 0], props.logY),
    width,
    height,
    locate: locator(svg, outerWidth, [left, top]),
  });
  // While the frame and the axes stay the same objects, a drag does not draw them again.
  const frame = useMemo(makeFrame, [
    ...props.x,
    ...props.y,
    props.logX,
    props.logY,
    width,
    height,
    bare,
  ]);
  const { xLabel, yLabel, xTicks, yTicks } = props;
  const marking = { xLabel, yLabel, xTicks, yTicks };
  const axes = useMemo(() => <Axes {...marking} />, [JSON.stringify(marking)]);

  // The second half of a double click may land on the point that the first half added.
  const hasPressed = useRef(false);
  function dropRepeat(event: MouseEvent): void {
    if (event.detail < 2) hasPressed.current = false;
    else if (hasPressed.current) event.stopPropagation();
  }
  function press(event: MouseEvent): void {
    if (event.detail > 1) return;
    hasPressed.current = true;
    onPress?.(pointAt(frame, frame.locate(event)));
  }

  return (
    <div class={props.equal ? "chart equal" : "chart"} style={styleOf(shape)}>
      <div>
        <div class="chart-title" style={{ paddingLeft: `${left}px` }} aria-hidden="true">
          {title}
        </div>
        <svg ref={svg} viewBox={`0 0 ${outerWidth} ${outerHeight}`} role="group" aria-label={title}>
          <FrameContext.Provider value={frame}>
            <g transform={`translate(${left},${top})`}>
              {!bare && axes}
              <svg
                role="presentation"
                width={width}
                height={height}
                onPointerMove={onHover && ((event) => onHover(pointAt(frame, frame.locate(event))))}
                onPointerLeave={onHover && (() => onHover(null))}
                onClickCapture={dropRepeat}
                onDblClickCapture={dropRepeat}
              >
                <rect
                  class={onPress ? "ground pressable" : "ground"}
                  width={width}
                  height={height}
                  onClick={onPress && press}
                />
                {props.children}
              </svg>
            </g>
          </FrameContext.Provider>
        </svg>
      </div>
    </div>
  );
}

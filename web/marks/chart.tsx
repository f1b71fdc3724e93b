import type { ComponentChildren, JSX, RefObject } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Axes, type AxesProps } from "./axes.tsx";
import { pointAt } from "./dragging.ts";
import { type Frame, FrameContext, makeScale } from "./frame.ts";
import type { Point, Range } from "./geometry.ts";
import { AssumedWidth } from "./panels.tsx";

interface Props extends AxesProps {
  x: Range;
  y: Range;
  /** Shown above the chart, and its accessible name. */
  title: string;
  /** Of the plotting area. With `equal`, the most that it may be. */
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

function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(useContext(AssumedWidth));
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return;
    const measure = (): void => setWidth((known) => measured.clientWidth || known);
    measure();
    // Resizing inside the observer's own callback would make it report a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(measured);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

function plotSize({ x, y, equal, height = 320 }: Props, room: number): [number, number] {
  if (!equal) return [room, Math.min(height, Math.max(room, 200))];
  const ratio = Math.abs((y[1] - y[0]) / (x[1] - x[0]));
  return [Math.min(room, height / ratio), Math.min(room * ratio, height)];
}

/** A coordinate system for marks. It is drawn at its real size, so text never shrinks. */
export function Chart(props: Props): JSX.Element {
  const { title, bare, onPress, onHover } = props;
  const container = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const [left, right, top, bottom] = bare ? [0, 0, 0, 0] : [50, 12, 8, props.xLabel ? 40 : 22];
  const room = Math.max(useWidth(container) - left - right, 40);
  const [width, height] = plotSize(props, room).map(Math.floor);
  const outerWidth = width + left + right;
  const outerHeight = height + top + bottom;

  const makeFrame = (): Frame => ({
    x: makeScale(props.x, [0, width], props.logX),
    y: makeScale(props.y, [height, 0], props.logY),
    width,
    height,
    locate({ clientX, clientY }) {
      const box = svg.current?.getBoundingClientRect() ?? new DOMRect(0, 0, outerWidth);
      const zoom = box.width / outerWidth;
      return [(clientX - box.left) / zoom - left, (clientY - box.top) / zoom - top];
    },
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
  return (
    <div class="chart" ref={container}>
      <div style={{ maxWidth: `${outerWidth}px` }}>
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
              >
                <rect
                  class={onPress ? "ground pressable" : "ground"}
                  width={width}
                  height={height}
                  onClick={onPress && ((event) => onPress(pointAt(frame, frame.locate(event))))}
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

// Plots whose points are rows. Pointing at a row in one marks it in all.
import { type ComponentChildren, type ComponentProps, createContext, type JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { Translate } from "../../kit/index.ts";
import { Chart, format, Label, Points, useFrame } from "../../marks/index.ts";
import { withRowLeftOut } from "../work.ts";
import type { Cloud } from "../worker/cloud.ts";
import { useIsReport, useLab, useOverview, useStrings } from "./context.ts";
import { Remove } from "./fields.tsx";
import { useJob } from "./use-job.ts";

interface Pointing {
  row?: number;
  point(row: number | undefined): void;
  pick(row: number | undefined): void;
}

const PointingContext = createContext<Pointing>({ point() {}, pick() {} });

export function usePointing(): Pointing {
  return useContext(PointingContext);
}

export function rowName(row: number, name: string, t: Translate): string {
  return [t("rowNumber", { row: String(row + 1) }), name].filter(Boolean).join(" · ");
}

/** In pixels. */
const REACH = 30;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** Takes the pointer and the keys: across and up go through the points in those orders. */
function Pointer({ cloud, title }: { cloud: Cloud; title: string }): JSX.Element {
  const t = useStrings();
  const frame = useFrame();
  const { row, point, pick } = usePointing();
  const { points, rows, names } = cloud;
  const at = row === undefined ? -1 : rows.indexOf(row);

  function nearest(event: MouseEvent): number | undefined {
    const [across, down] = frame.locate(event);
    const distances = points.map(([x, y]) => Math.hypot(frame.x(x) - across, frame.y(y) - down));
    const least = Math.min(...distances);
    return least < REACH ? rows[distances.indexOf(least)] : undefined;
  }

  function step(event: KeyboardEvent): void {
    const isPicking = event.key === "Enter" && at >= 0;
    if (isPicking || STEPS[event.key]) event.preventDefault();
    if (isPicking) pick(row);
    if (!STEPS[event.key]) return;
    const axis = ["ArrowLeft", "ArrowRight"].includes(event.key) ? 0 : 1;
    const order = [...points.keys()].sort((a, b) => points[a][axis] - points[b][axis]);
    const next = at < 0 ? Math.min(0, STEPS[event.key]) : order.indexOf(at) + STEPS[event.key];
    point(rows[order.at(next % order.length) as number]);
  }

  const name = at < 0 ? "" : rowName(rows[at], names[at], t);
  return (
    <>
      {at >= 0 && <Points points={[points[at]]} color="model" radius={7} shape="circle" hollow />}
      {at >= 0 && <Label at={points[at]} text={name} color="model" gap={11} />}
      <rect
        class="pointer"
        width={frame.width}
        height={frame.height}
        tabindex={0}
        role="slider"
        aria-label={t("rowsOfPlot", { plot: title })}
        aria-valuenow={at < 0 ? 0 : rows[at] + 1}
        aria-valuetext={at < 0 ? t("noRowYet") : `${name} ${format(points[at])}`}
        onPointerMove={(event) => point(nearest(event))}
        onPointerLeave={() => point(undefined)}
        onBlur={() => point(undefined)}
        onClick={(event) => pick(nearest(event))}
        onKeyDown={step}
      />
    </>
  );
}

interface Props extends Partial<ComponentProps<typeof Chart>> {
  cloud: Cloud;
  title: string;
  under?: ComponentChildren;
}

export function Scatter({ cloud, under, children, ...chart }: Props): JSX.Element {
  const { x, y, points, labels } = cloud;
  const radius = points.length > 500 ? 2 : points.length > 100 ? 2.8 : 3.8;
  return (
    <Chart x={x} y={y} height={220} {...chart}>
      {under}
      <Points {...{ points, labels, radius }} opacity={0.6} />
      {children}
      {!useIsReport() && <Pointer cloud={cloud} title={chart.title} />}
    </Chart>
  );
}

const MOST_CELLS = 6;

function PickedRow({ row, columns }: { row: number; columns: string[] }): JSX.Element {
  const t = useStrings();
  const { setPlan } = useLab();
  const { pick } = usePointing();
  const names = useOverview().columns.map(({ name }) => name);
  const { value, isCurrent } = useJob("rows", [[], row, 1]);
  const found = isCurrent ? value?.[0] : undefined;
  const cellOf = (name: string): string => format(found?.cells[names.indexOf(name)], 6);
  function leaveOut(): void {
    setPlan((plan) => withRowLeftOut(plan, row, true));
    pick(undefined);
  }
  return (
    <div class="picked actions" role="status">
      <b>{rowName(row, found?.name ?? "", t)}</b>
      {found &&
        columns
          .slice(0, MOST_CELLS)
          .map((name) => <span key={name}>{`${name} = ${cellOf(name)}`}</span>)}
      <button type="button" class="primary" onClick={leaveOut} ref={focusOnce}>
        {t("leaveOut")}
      </button>
      <Remove name={t("dismiss")} onPress={() => pick(undefined)} />
    </div>
  );
}

function focusOnce(button: HTMLButtonElement | null): void {
  button?.focus({ preventScroll: true });
}

/** Links the plots inside it. A picked row is shown with its cells in these `columns`. */
export function Linked(props: { columns: string[]; children: ComponentChildren }): JSX.Element {
  const [pointed, point] = useState<number>();
  const [picked, setPicked] = useState<{ row: number; from: Element | null }>();
  const pointing = useMemo(() => {
    function pick(row: number | undefined): void {
      if (row === undefined) (picked?.from as HTMLElement | null)?.focus({ preventScroll: true });
      setPicked(row === undefined ? undefined : { row, from: document.activeElement });
    }
    return { row: pointed ?? picked?.row, point, pick };
  }, [pointed, picked]);
  return (
    <PointingContext.Provider value={pointing}>
      {props.children}
      {picked && <PickedRow key={picked.row} row={picked.row} columns={props.columns} />}
    </PointingContext.Provider>
  );
}

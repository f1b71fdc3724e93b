// Takes a hidden solution out of a view before it reaches the page. It sifts what each component
// returns, so a new mark or a lesson's own markup is covered without knowing of it.
import {
  type ComponentChildren,
  cloneElement,
  type FunctionComponent,
  h,
  isValidElement,
  toChildArray,
  type VNode,
} from "preact";
import type { Ticks } from "../../marks/axes.tsx";
import { format } from "../../marks/index.ts";
import { type Concealment, WITHHELD } from "../quantities.ts";

interface Props {
  children?: ComponentChildren;
}

/** The data, or what the reader sets or presses: nothing inside is ever hidden. */
export function Given({ children }: Props): ComponentChildren {
  return children;
}

/** Results that do not give the solution away: their numbers stay while the optimum is hidden. */
export function Harmless({ children }: Props): ComponentChildren {
  return children;
}

/** What gives the solution away, though it is not green. */
export function Solution({ children }: Props): ComponentChildren {
  return children;
}

/** Each level hides more: what is green, then also numbers, then also every result's mark. */
type Level = "green" | "optimum" | "results";
type Node = VNode<Record<string, unknown> & Props>;

const NUMERAL = /[−-]?(\d+(\.\d+)?(×10)?[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]*|∞)/g;
const RESULT_CLASSES = ["stroke", "area", "hatched", "square", "label", "ledger"];
const RESULT_COLORS = ["c-model", "c-rival", "c-loss"];

export function maskNumbers(text: string): string {
  return text.replace(NUMERAL, WITHHELD);
}

function classesOf(node: ComponentChildren): string[] {
  return isValidElement(node) ? String((node as Node).props.class ?? "").split(" ") : [];
}

function isResult(node: Node): boolean {
  const classes = classesOf(node);
  const telling = classes.includes("dots") ? RESULT_COLORS : RESULT_CLASSES;
  return node.props.role === "status" || telling.some((name) => classes.includes(name));
}

function isHandle({ props }: Node): boolean {
  return toChildArray(props.children).some((child) => classesOf(child).includes("knob"));
}

/** An axis keeps its round numbers. A tick of three digits or more has been put at some result. */
function withRoundTicks(props: Node["props"]): Node["props"] {
  const isRound = (tick: Ticks[number]): boolean => {
    const text = typeof tick === "number" ? format(tick, 4) : tick[1];
    return !/[1-9]\d+[1-9]/.test(text.replace(".", ""));
  };
  const axes = ["xTicks", "yTicks"].filter((name) => props[name]);
  const kept = axes.map((name) => [name, (props[name] as Ticks).filter(isRound)]);
  return { ...props, ...Object.fromEntries(kept) };
}

/** `strings` are the lesson's own. As they stand they depend on no result, so they keep their digits. */
export function makeSieve(
  concealment: Concealment,
  strings: Record<string, string>,
): (view: ComponentChildren) => ComponentChildren {
  if (concealment === "nothing") return (view) => view;
  const fixed = new Set(Object.values(strings));
  // One stand-in for each component, so that it keeps its state from one drawing to the next.
  const standIns = { green: new Map(), optimum: new Map(), results: new Map() };

  function siftText(text: string, level: Level): string {
    return level === "green" || fixed.has(text) ? text : maskNumbers(text);
  }

  function siftComponent(node: Node, level: Level): ComponentChildren {
    const component = node.type as FunctionComponent;
    if (component === Given) return node;
    if (component === Solution) return null;
    const inner = component === Harmless && level === "optimum" ? "green" : level;
    const known: Map<FunctionComponent, FunctionComponent> = standIns[inner];
    if (!known.has(component)) {
      known.set(component, function (this: unknown, ...inputs) {
        return sift(component.apply(this, inputs), inner);
      });
    }
    const props = inner === "green" ? node.props : withRoundTicks(node.props);
    return h(known.get(component) as FunctionComponent, { ...props, key: node.key });
  }

  function siftElement(node: Node, level: Level): ComponentChildren {
    const { type, props } = node;
    const classes = classesOf(node);
    const isGreen = classes.includes("c-best");
    if (type === "dd" && (isGreen || level !== "green")) return cloneElement(node, {}, WITHHELD);
    if (isGreen || (level === "results" && isResult(node))) return null;
    if (classes.includes("axes") || "data-handle" in props) return node;
    // A chart's title may be a verdict.
    const isUntitled = level === "results";
    if (isUntitled && classes.includes("chart-title")) return cloneElement(node, {}, null);

    const changes: Record<string, unknown> = {};
    for (const name of ["aria-label", "title"]) {
      if (typeof props[name] !== "string") continue;
      changes[name] = isUntitled && type === "svg" ? strings.plot : siftText(props[name], level);
    }
    const inner = level === "results" && isHandle(node) ? "optimum" : level;
    return cloneElement(node, { ...changes, children: sift(props.children, inner) });
  }

  function sift(node: ComponentChildren, level: Level): ComponentChildren {
    if (Array.isArray(node)) return node.map((child) => sift(child, level));
    if (typeof node === "string" || typeof node === "number") return siftText(String(node), level);
    if (!isValidElement(node)) return node;
    return (typeof node.type === "string" ? siftElement : siftComponent)(node as Node, level);
  }

  return (view) => sift(view, concealment);
}

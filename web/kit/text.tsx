import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { format } from "../marks/index.ts";
import { useExperiment } from "./context.ts";
import { disclosed, type Quantities, type Values } from "./quantities.ts";

/** {{name}}, or {{name:5}} for five significant digits. */
export const LIVE_NUMBER = /\{\{(\w+)(?::(\d+))?\}\}/g;
/** A vector of up to this many characters fits a phone's line, so it is kept in one piece. */
const SHORT_VECTOR = 28;

function shown(values: Values, name: string, digits?: string): string {
  if (!(name in values)) throw new Error(`The text asks for {{${name}}}, which has no value.`);
  const text = format(values[name], Number(digits || 3));
  const isWhole = Array.isArray(values[name]) && text.length <= SHORT_VECTOR;
  return isWhole ? text.replaceAll(" ", "\u00a0") : text;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

export function fill(html: string, values: Values): string {
  return html.replace(LIVE_NUMBER, (_, name, digits = "") => {
    return `<span data-live="${name}:${digits}">${escaped(shown(values, name, digits))}</span>`;
  });
}

type Refresh = (values: Values) => void;

/** Returns the way to bring these spans, which `fill` made, up to date. */
export function refresher(spans: Iterable<HTMLElement>): Refresh {
  const numbers = Array.from(spans, (span) => {
    const [name, digits] = (span.dataset.live ?? "").split(":");
    const node = span.firstChild ?? span;
    return { name, digits, node, text: node.textContent };
  });
  return (values) => {
    for (const number of numbers) {
      const text = shown(values, number.name, number.digits);
      if (text === number.text) continue;
      number.text = text;
      number.node.textContent = text;
    }
  };
}

/** For markup made at build time from the project's own sources; never for a reader's text. */
export function Html({ html, class: name }: { html: string; class?: string }): JSX.Element {
  return <div class={name} dangerouslySetInnerHTML={{ __html: html }} />;
}

/** The block `@@ name` of the lesson's text, with its numbers and any further `values` filled in. */
export function Text({ name, values = {} }: { name: string; values?: Quantities }): JSX.Element {
  const { text, numbers, concealment } = useExperiment();
  if (!Object.hasOwn(text.blocks, name)) throw new Error(`There is no block "${name}".`);
  const standIn = concealment === "nothing" ? undefined : text.blocks[`${name} concealed`];
  const block = standIn ?? text.blocks[name];
  const all = { ...numbers, ...disclosed(values, concealment) };
  // Formulas are slow to lay out afresh, so later changes touch only their numbers.
  const html = useMemo(() => fill(block, all), [block]);
  const element = useRef<HTMLDivElement>(null);
  const refresh = useRef<Refresh>(null);
  useLayoutEffect(() => {
    refresh.current = refresher(element.current?.querySelectorAll("[data-live]") ?? []);
  }, [html]);
  useLayoutEffect(() => refresh.current?.(all));
  return <div class="text" ref={element} dangerouslySetInnerHTML={{ __html: html }} />;
}

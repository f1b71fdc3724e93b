// A drag changes few of a figure's marks, and to compare numbers is quicker than to spell a path.
import type { Component, FunctionComponent } from "preact";

/** For plain data: numbers, strings, arrays, typed arrays and records of them. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  const first = one as Record<string, unknown>;
  const second = other as Record<string, unknown>;
  if ("length" in one) {
    if (first.length !== second.length) return false;
    return (one as unknown[]).every((item, i) => isSame(item, second[i]));
  }
  return Object.keys({ ...one, ...other }).every((key) => isSame(first[key], second[key]));
}

/** The same mark, drawn again only when its values or its chart's axes change. */
export function steady<Props>(mark: FunctionComponent<Props>): FunctionComponent<Props> {
  return function (this: Component<Props>, props) {
    this.shouldComponentUpdate = (next) => !isSame(props, next);
    return mark(props);
  };
}

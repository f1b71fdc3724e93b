// An exercise's code, put together from its signature and a body.
import type { Exercise, Shape } from "./exercise.ts";

/** Without the indentation and the blank ends that a template literal gives it. */
export function dedented(text: string): string {
  const lines = text.replace(/^\n|\s+$/g, "").split("\n");
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(margin)).join("\n");
}

export function indented(text: string, margin: string): string {
  return text.replace(/^(?=.)/gm, margin);
}

export function isScalar(shape: Shape): boolean {
  return shape === "number" || shape === "integer";
}

export function signatureOf({ name, takes }: Exercise): string {
  return `${name}(${Object.keys(takes).join(", ")})`;
}

export function withBody(exercise: Exercise, body: string): string {
  return `function ${signatureOf(exercise)} {\n${indented(dedented(body), "  ")}\n}`;
}

export function stubOf(exercise: Exercise): string {
  const spelt = (shape: Shape): string =>
    isScalar(shape) ? shape : `[${shape.replaceAll(", ", "][")}]`;
  const takes = Object.entries(exercise.takes).map(([name, shape]) => `${name}: ${spelt(shape)}`);
  const comment = `// ${takes.join(", ")} → ${spelt(exercise.gives)}`;
  return `${comment}\nfunction ${signatureOf(exercise)} {\n  \n}`;
}

export function slipCode(exercise: Exercise, name: string): string {
  const slip = exercise.slips[name];
  if (typeof slip === "string") return withBody(exercise, slip);
  if (!exercise.solution.includes(slip[0])) throw new Error(`The solution has no "${slip[0]}".`);
  return withBody(exercise, exercise.solution.replace(...slip));
}

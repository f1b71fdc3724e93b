import type { Engine } from "../../api/index.ts";
import { Draws } from "./draws.ts";
import type { Exercise } from "./exercise.ts";

export interface Case {
  args: unknown[];
  expected: unknown;
  isEdge: boolean;
}

const SIZES = [1, 1, 2, 2, 3, 3, 4, 5, 6, 8];

/** Every input with the engine's answer, from the fewest numbers to the most. */
export function casesOf(exercise: Exercise, engine: Engine): Case[] {
  const draws = new Draws(engine);
  const inputs = [
    ...SIZES.map((size) => ({ args: exercise.input(draws, size), isEdge: false })),
    ...exercise.edges(draws).map((args) => ({ args, isEdge: true })),
  ];
  return inputs
    .sort((a, b) => a.args.flat(2).length - b.args.flat(2).length)
    .map((input) => ({ ...input, expected: exercise.expected(engine, ...input.args) }));
}

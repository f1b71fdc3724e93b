// The lessons under test. To take a few: LESSONS="kernels sigmoid" tests/run.sh lessons
import { SLUGS } from "../../web/lessons/outline.ts";
import { builtEngine, readSource } from "../../web/site/sources.ts";

export const engine = await builtEngine();

export const SOURCES = await Promise.all(
  (process.env.LESSONS?.split(" ") ?? SLUGS).map(readSource),
);

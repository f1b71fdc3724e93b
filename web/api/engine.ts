import { analysis } from "./analysis.ts";
import { fitting } from "./fitting.ts";
import { generalization } from "./generalization.ts";
import { loadModule } from "./module.ts";
import { optimization } from "./optimization.ts";
import { prediction } from "./prediction.ts";
import { probability } from "./probability.ts";
import { samples } from "./samples.ts";
import { statistics } from "./statistics.ts";
import { tagging } from "./tagging.ts";
import { validation } from "./validation.ts";

/** Starts the WebAssembly engine. Every method is synchronous and returns plain data. */
export async function createEngine() {
  const call = await loadModule();
  return {
    ...fitting(call),
    ...prediction(call),
    ...validation(call),
    ...analysis(call),
    ...generalization(call),
    ...optimization(call),
    ...samples(call),
    ...statistics(call),
    ...probability(call),
    ...tagging(call),
    /** The vector instructions that Eigen uses, and the size of the WebAssembly heap. */
    info: (): { simd: string; heapBytes: number } => call("info", {}),
  };
}

export type Engine = Awaited<ReturnType<typeof createEngine>>;

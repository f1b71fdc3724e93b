import { above, below, type Check, exactly } from "../../../kit/index.ts";
import { bothFits, redrawn, sampleOf, truthAt } from "./redraws.ts";

export const checks: Check[] = [
  {
    setup: { source: "three", tau: "0.5" },
    measure(engine) {
      const { average, line } = bothFits(engine, sampleOf(engine, "three", 1), 0.5);
      return {
        average: exactly(engine.localFit(average, [0]).value, 0.251799),
        line: exactly(engine.localFit(line, [0]).value, 0),
      };
    },
  },
  {
    setup: { query: 1 },
    *measure(engine) {
      const queries = [0, 0.5, 1];
      const samples = yield* redrawn(engine, "sine", 0.1, queries);
      const [average, line] = (["average", "line"] as const).map((method) =>
        queries.map((query, i) => {
          const predictions = samples.map((sample) => sample[method][i]);
          const truths = samples.map(() => truthAt("sine", query));
          return engine.compare(predictions, truths).meanAbsoluteError;
        }),
      );
      return {
        ratios: above([average[0] / line[0], average[2] / line[2]], 2),
        middle: below(Math.abs(average[1] - line[1]), 0.07),
      };
    },
  },
];

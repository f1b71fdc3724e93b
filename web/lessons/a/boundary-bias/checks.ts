import { above, below, type Check, exactly } from "../../../kit/index.ts";
import { bothFits, redrawnErrors, sampleOf } from "./redraws.ts";

export const checks: Check[] = [
  {
    setup: { source: "three", tau: 0.5 },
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
      const errors = yield* redrawnErrors(engine, "sine", 0.1, [0, 0.5, 1]);
      const [average, line] = [errors.average, errors.line].map((rows) =>
        rows.map((row) => engine.summarize(row.map(Math.abs)).mean),
      );
      return {
        ratios: above([average[0] / line[0], average[2] / line[2]], 2),
        middle: below(Math.abs(average[1] - line[1]), 0.07),
      };
    },
  },
];

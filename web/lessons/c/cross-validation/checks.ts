import { above, below, type Check, exactly } from "../../../kit/index.ts";
import { everyDegree, polynomial } from "./scores.ts";

const LEFT_OUT = [-1, 0.5, -1];
const TRIO = { sample: [0, 2, 1, 3], 0: [0, 1], 1: [1, 2], 2: [2, 2] };

export const checks: Check[] = [
  {
    setup: { edits: TRIO, scheme: "loo", degree: 1 },
    measure(engine) {
      const trio = engine.sample("trio");
      const { x, y } = trio.columns;
      const refitted = y.map((target, row) => {
        const columns = { x: x.toSpliced(row, 1), y: y.toSpliced(row, 1) };
        const fit = engine.fit(polynomial({ ...trio, columns }, 1));
        return target - engine.predict(fit, trio.columns).values[row];
      });
      const whole = engine.fit(polynomial(trio, 1));
      const { residuals, leverage } = engine.influence(whole, trio.columns);
      const shortcut = residuals.map((residual, row) => residual / (1 - leverage[row]));
      return { refitted: exactly(refitted, LEFT_OUT), shortcut: exactly(shortcut, LEFT_OUT) };
    },
  },
  {
    setup: { scheme: "loo", degree: 1 },
    measure(engine) {
      const [scores] = [...everyDegree(engine, { scheme: "loo", edits: {}, seed: 1 })].slice(-1);
      const changes = scores.slice(1).map(({ train }, k) => train - scores[k].train);
      return {
        ratio: above(scores[0].loss / scores[2].loss, 1.8),
        change: below(Math.max(...changes), 0),
      };
    },
  },
];

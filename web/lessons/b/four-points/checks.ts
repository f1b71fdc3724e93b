import { type Check, exactly } from "../../../kit/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { batchUpdate, marginsOf, perceptronUpdate, problems } from "./learners.ts";

export const checks: Check[] = [
  {
    setup: "secondMistake",
    measure(engine) {
      const four = engine.sample("four");
      const { after } = perceptronUpdate(engine, four, 4);
      return {
        first: exactly(biasLast(perceptronUpdate(engine, four, 1).after), [1, 1, 1]),
        fourth: exactly(biasLast(after), [1, 2, 0]),
        margins: exactly(marginsOf(engine, four, after), [3, 4, 3, 2]),
      };
    },
  },
  {
    measure(engine) {
      const four = engine.sample("four");
      const { sum, after } = batchUpdate(engine, four, "logistic", 1);
      const { logistic } = problems(four);
      const { scores, value } = engine.evaluate(logistic, after);
      const predictions = engine.respond("logit", scores).means;
      return {
        sum: exactly(biasLast(sum), [2, 2, 0]),
        weights: exactly(biasLast(after), [0.5, 0.5, 0]),
        predictions: exactly(predictions, [0.731059, 0.817574, 0.268941, 0.377541]),
        before: exactly(engine.evaluate(logistic).value, Math.LN2),
        after: exactly(value, 0.325503),
      };
    },
  },
  {
    setup: "allPull",
    measure(engine) {
      const four = engine.sample("four");
      const { before, after } = batchUpdate(engine, four, "svm", 1);
      const { hinge, svm } = problems(four);
      return {
        gradient: exactly(biasLast(engine.evaluate(svm).gradient), [-4, -4, 0]),
        weights: exactly(biasLast(after), [0.4, 0.4, 0]),
        margins: exactly(marginsOf(engine, four, after), [0.8, 1.2, 0.8, 0.4]),
        hinge: exactly(
          [before, after].map((w) => engine.evaluate(hinge, w).value),
          [4, 1],
        ),
        objective: exactly(
          [before, after].map((w) => engine.evaluate(svm, w).value),
          [4, 1.16],
        ),
      };
    },
  },
];

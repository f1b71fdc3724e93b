import { type Check, exactly } from "../../../kit/index.ts";

const LINE = [0, 0.4, 0.4];

export const checks: Check[] = [
  {
    measure(engine) {
      const four = engine.sample("four");
      const { features, columns } = four;
      const sign = engine.predict(
        { features, rule: { kind: "sign", coefficients: LINE } },
        columns,
      );
      const logistic = engine.predict(
        { features, rule: { kind: "mean", coefficients: LINE, link: "logit" } },
        columns,
      );
      const softmax = engine.predict(
        { features, rule: { kind: "scores", coefficients: [[0, 0, 0], LINE], scheme: "softmax" } },
        columns,
      );
      const right = (decisions: number[]): number =>
        4 * engine.compare(decisions, columns.y).accuracy;
      return {
        bySign: exactly(right(sign.values), 4),
        byLogistic: exactly(right(logistic.values.map(Math.round)), 4),
        bySoftmax: exactly(right(softmax.values), 4),
        perceptron: exactly(engine.evaluate({ ...four, loss: "perceptron" }, LINE).value, 0),
        hinge: exactly(engine.evaluate({ ...four, loss: "hinge" }, LINE).value, 0.25),
      };
    },
  },
];

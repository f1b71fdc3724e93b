import { type Check, exactly } from "../../../kit/index.ts";

export const checks: Check[] = [
  {
    setup: { y: [1, 2, 2] },
    measure(engine) {
      const trio = engine.sample("trio");
      const fit = engine.fit({ ...trio, model: { kind: "ols", solver: "qr" } });
      const at = engine.evaluate({ ...trio, loss: "squared", combine: "sum" }, fit.coefficients);
      // Each example's slope is minus its residual, and the gradient is -X'r.
      const [residual, products] = [at.slopes, at.gradient].map((list) => list.map((v) => -v));
      return {
        residual: exactly(residual, [-1 / 6, 1 / 3, -1 / 6]),
        products: exactly(products, [0, 0], 1e-12),
      };
    },
  },
];

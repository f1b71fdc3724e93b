import { type Check, exactly } from "../../../kit/index.ts";

export const checks: Check[] = [
  {
    measure(engine) {
      const { value, gradient } = engine.softmax([1, 2, 3], 0).crossEntropy;
      return {
        loss: exactly(value, 2.407606),
        gradient: exactly(gradient, [-0.909969, 0.244728, 0.665241]),
      };
    },
  },
];

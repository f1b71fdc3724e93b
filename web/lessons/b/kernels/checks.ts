import { above, below, type Check, exactly, type Kernel } from "../../../kit/index.ts";
import { kernelNamed, train } from "./machine.ts";

export const checks: Check[] = [
  {
    setup: { kernel: "quadratic", probe: [1, 2] },
    measure(engine) {
      const pair = {
        columns: { x1: [1, 3], x2: [2, 1], y: [0, 1] },
        target: "y",
        features: ["x1", "x2"],
      };
      const { columns, features } = engine.expand(pair, { kind: "quadratic" });
      const [phiX, phiZ] = [0, 1].map((row) => features.map((name) => columns[name][row]));
      const direct = (kernel: Kernel): number => engine.kernel(kernel, [[1, 2]], [3, 1])[0];
      return {
        explicit: exactly(engine.kernel({ kernel: "linear" }, [phiX], phiZ)[0], 36),
        trick: exactly(direct(kernelNamed("quadratic", 1)), 36),
        gaussian: exactly(direct(kernelNamed("gaussian", 0.5)), 0.082085),
      };
    },
  },
  {
    setup: { gamma: 1000 },
    measure(engine) {
      const rings = { table: engine.sample("rings", { seed: 1 }), isOwn: false };
      const accuracy = (kernel: Kernel): number | null =>
        train(engine, rings, kernel, 1).testAccuracy;
      return {
        linear: below(accuracy(kernelNamed("linear", 1)), 0.65),
        quadratic: above(accuracy(kernelNamed("quadratic", 1)), 0.99),
        smooth: above(accuracy(kernelNamed("gaussian", 1)), 0.99),
        spiky: below(accuracy(kernelNamed("gaussian", 1000)), 0.75),
      };
    },
  },
];

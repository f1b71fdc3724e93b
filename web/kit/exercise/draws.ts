import type { Engine } from "../../api/index.ts";
import type { Matrix, Vector } from "./tools.ts";

/** Seeded inputs. They are multiples of a power of 2, so they read well and add up exactly. */
export class Draws {
  private readonly engine: Engine;
  private stream = 0;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  /** Numbers up to `most` in size, none of them 0. */
  vector(n: number, most = 3, step = 0.5): Vector {
    const uniform = { kind: "uniform", low: -most, high: most } as const;
    const values = this.engine.draw(uniform, { n, seed: 1, stream: this.stream++ });
    return values.map((value) => Math.sign(value) * Math.ceil(Math.abs(value) / step) * step);
  }

  number(most = 3, step = 0.5): number {
    return this.vector(1, most, step)[0];
  }

  positive(most = 3, step = 0.5): number {
    return Math.abs(this.number(most, step));
  }

  matrix(n: number, d: number, most = 3, step = 0.5): Matrix {
    return Array.from({ length: n }, () => this.vector(d, most, step));
  }

  /** Rows of d numbers that start with 1. With n >= d, the columns are independent. */
  design(n: number, d: number, most = 3): Matrix {
    const rows = this.matrix(n, d, most).map((row) => row.with(0, 1));
    const columns = Object.fromEntries(rows[0].map((_, j) => [j, rows.map((row) => row[j])]));
    const table = { columns, features: Object.keys(columns), target: "0", intercept: false };
    const { hessian } = this.engine.evaluate({ ...table, loss: "squared" });
    return n < d || this.engine.spectrum(hessian).values[0] > 0.05 ? rows : this.design(n, d, most);
  }

  /** Whole numbers from 0 to `count` - 1. */
  labels(n: number, count = 2): Vector {
    return this.vector(n, count, 1).map((value) => Math.abs(value) - 1);
  }

  signs(n: number): Vector {
    return this.vector(n, 1, 1);
  }
}

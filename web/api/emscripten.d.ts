declare module "#module" {
  interface Helpers {
    wasmBinary: ArrayBuffer;
    toList(view: Float64Array): number[];
    toRows(view: Float64Array, rows: number): number[][];
    isFiniteList(value: unknown): boolean;
  }
  export default function createModule(
    helpers: Helpers,
  ): Promise<{ call(name: string, table: unknown, options: unknown): unknown }>;
}

declare module "#wasm" {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

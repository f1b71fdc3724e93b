declare module "#module" {
  /** Beside the binary, it takes the functions of convert.ts. */
  export default function createModule(helpers: {
    wasmBinary: ArrayBuffer;
  }): Promise<{ call(name: string, options: unknown): unknown }>;
}

declare module "#wasm" {
  const compressed: Uint8Array<ArrayBuffer>;
  export default compressed;
}

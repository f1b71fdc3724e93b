declare module "#module" {
  /** `host` is the `Host` of convert.ts, whose handles the one export takes. */
  export default function createModule(parts: {
    wasmBinary: ArrayBuffer;
    host: object;
  }): Promise<{ _linlab_call(name: number, options: number): void }>;
}

declare module "#wasm" {
  const compressed: Uint8Array<ArrayBuffer>;
  export default compressed;
}

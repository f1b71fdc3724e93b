// What the bundles give xz-decompress in place of Node's stream/web.
export const { ReadableStream } = globalThis;

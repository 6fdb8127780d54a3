// Stands in for Node's `stream/web`, which the xz decoder imports even in a browser.
export const { ReadableStream } = globalThis;

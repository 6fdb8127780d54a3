import { XzReadableStream } from "xz-decompress";

/** The engine comes packed with xz, which makes it 30% smaller than a server's gzip would. */
export async function compileCore(packed: Blob) {
  const code = await new Response(new XzReadableStream(packed.stream())).arrayBuffer();
  return WebAssembly.compile(code);
}

// Bytes as text that fits in an address or a page: gzip, which notices damage, and then base64url.

import { Refusal } from "../core/client.ts";

/** Of a project, however it comes in. */
export const MOST_BYTES = 32 << 20;

export const tooLarge = (what: string) => Refusal.of(`${what} is larger than the limit of ${MOST_BYTES >> 20} MB`);

export async function pack(content: BlobPart) {
  const stream = new Blob([content]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(text: string, mostBytes = Infinity) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= mostBytes;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw tooLarge("this project");
}

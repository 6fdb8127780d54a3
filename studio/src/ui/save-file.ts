import { html } from "./dom.ts";

const MILLISECONDS_TO_START = 60_000;

/** Hands the browser a file to download. */
export function saveFile(stem: string, extension: string, content: BlobPart) {
  const href = URL.createObjectURL(new Blob([content]));
  const name = stem.replace(/[^\p{L}\p{N}_-]+/gu, "-").replace(/^-|-$/g, "") || "game";
  html("a", { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_START);
}

import { html } from "./dom.ts";

/** Shows a page that the core wrote, which is the one that `run --format html` writes. */
export function replayFrame(page: string, title: string, address = "") {
  const url = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  const frame = html("iframe", { class: "replay", title, sandbox: "allow-scripts", src: `${url}#${address}` });
  frame.addEventListener("load", () => URL.revokeObjectURL(url), { once: true });
  return frame;
}

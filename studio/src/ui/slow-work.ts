import type { Core } from "../core/client.ts";
import { button, html } from "./dom.ts";

/** Shows itself while any of the cores has been at one call for long, and stops them. */
export function slowWork(cores: Core[]) {
  const slow = () => cores.filter((core) => core.isSlow);
  const stop = button("Stop", () => slow().forEach((core) => core.stop()));
  const element = html("div", { class: "slow-work", role: "status", hidden: true }, "Still working…", stop);
  for (const core of cores) core.slownessChanged.listen(() => (element.hidden = slow().length === 0));
  return element;
}

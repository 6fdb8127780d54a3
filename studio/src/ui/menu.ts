import { button, html } from "./dom.ts";
import { complain } from "./messages.ts";

/** A button that opens a list of commands. */
export function menu(label: string, commands: [string, () => Promise<unknown>][], className = "") {
  const item = ([name, run]: (typeof commands)[number]) =>
    button(name, () => {
      list.hidePopover();
      run().catch(complain);
    });
  const list = html("div", { class: "menu", popover: true }, ...commands.map(item));
  const place = () => {
    const { bottom, right } = opener.getBoundingClientRect();
    list.style.inset = `${bottom + 4}px ${document.documentElement.clientWidth - right}px auto auto`;
  };
  const opener = button([label, html("span", { "aria-hidden": "true" }, "▾")], place, { class: className });
  opener.popoverTargetElement = list;
  return html("div", {}, opener, list);
}

import { button, type Child, html } from "./dom.ts";
import { Signal } from "./signal.ts";

export class Tabs<Name extends string> {
  readonly element = html("nav", { class: "tabs", role: "tablist", "aria-label": "Views" });
  /** With whether a pointer chose it. */
  readonly chosen = new Signal<[Name, boolean]>();
  private readonly buttons = new Map<Name, HTMLButtonElement>();

  constructor(
    tabs: [Name, ...Child[]][],
    public current: Name,
  ) {
    for (const [name, ...extras] of tabs) {
      const attributes = { role: "tab", id: `tab-${name}`, "aria-controls": `panel-${name}` };
      const tab = button([name, ...extras], (event) => this.choose(name, event.detail > 0), attributes);
      this.buttons.set(name, this.element.appendChild(tab));
    }
    this.element.addEventListener("keydown", (event) => this.stepBy(event));
  }

  choose(name: Name, isByPointer = false) {
    this.current = name;
    for (const [own, tab] of this.buttons) {
      tab.ariaSelected = String(own === name);
      tab.tabIndex = own === name ? 0 : -1;
    }
    this.chosen.emit(name, isByPointer);
  }

  private stepBy(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const visible = [...this.buttons].filter(([, tab]) => tab.offsetParent);
    const index = visible.findIndex(([name]) => name === this.current);
    const next = visible.at((index + step) % visible.length);
    if (!next) return;
    this.choose(next[0]);
    next[1].focus();
  }
}

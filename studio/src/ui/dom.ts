// Makes elements. Users' words only ever enter the page as text nodes and attribute values.

export type Child = Node | string | false | null | undefined;
/** An attribute that is false or undefined is left out. */
type Attributes = Record<string, string | number | boolean | undefined>;

function fill<Made extends Element>(element: Made, attributes: Attributes, children: Child[]) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

const present = (children: Child[]) => children.filter((child): child is Node | string => Boolean(child));

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: Child | Child[], press: (event: MouseEvent) => unknown, attributes: Attributes = {}) {
  const made = html("button", { type: "button", ...attributes }, ...[label].flat());
  made.addEventListener("click", press);
  return made;
}

export type Option = string | [value: string, label: string];

export function select(
  options: Option[],
  value: string,
  choose?: (value: string) => unknown,
  attributes: Attributes = {},
) {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  const items = pairs.map(([own, label]) => html("option", { value: own, selected: own === value }, label));
  const made = html("select", attributes, ...items);
  made.addEventListener("change", () => choose?.(made.value));
  return made;
}

export function input(attributes: Attributes, change?: (input: HTMLInputElement) => unknown) {
  const made = html("input", attributes);
  made.addEventListener("change", () => change?.(made));
  return made;
}

export function field(label: string, control: HTMLElement) {
  control.ariaLabel ??= label;
  return html("label", { class: "field" }, html("span", {}, label), control);
}

export const row = (...children: Child[]) => html("div", { class: "row" }, ...children);
export const note = (...children: Child[]) => html("p", { class: "note" }, ...children);

/** Replaces an element's children. The focus stays on the control that has the same name as the one that had it. */
export function redraw(parent: Element, ...children: Child[]) {
  const nameOf = (control: HTMLElement) => control.dataset.name ?? control.ariaLabel ?? control.textContent;
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && parent.contains(focused);
  // A field that is taken out while it has the focus sends its last change then, in the midst of this.
  if (hadFocus) focused.blur();
  parent.replaceChildren(...present(children));
  if (!hadFocus) return;
  const controls = [...parent.querySelectorAll<HTMLElement>("button:enabled, select, input, summary")];
  (controls.find((control) => nameOf(control) === nameOf(focused)) ?? controls[0])?.focus({ preventScroll: true });
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

// The tools to paint with. All but two come from the rule set.

import type { Figure, Swatch } from "../core/protocol.ts";
import { cellPicture } from "../ui/board-view.ts";
import { button, type Child, field, html, input, redraw, row } from "../ui/dom.ts";

export type Tool = Swatch | "erase" | "walls";

export class Palette {
  readonly element = html("div", { class: "palette" });
  tool: Tool = "erase";
  readonly number = input({ type: "number", min: 1, max: 999_999_999, value: 1, required: true });
  readonly stacks = input({ type: "checkbox" });
  private readonly numberField = field("Number", this.number);
  private readonly advice = html("span", { class: "note" });
  private buttons = new Map<Tool, HTMLButtonElement>();
  private shown = "";

  show(swatches: [Swatch, Figure][]) {
    if (JSON.stringify(swatches) === this.shown) return;
    const chosenLabel = this.shown && labelOf(this.tool);
    this.shown = JSON.stringify(swatches);
    this.buttons = new Map();
    const names = [...new Set(swatches.map(([{ group }]) => group))];
    const groups = names.map((name) => {
      const own = swatches.filter(([{ group }]) => group === name);
      return this.group(
        name,
        own.map(([swatch, figure]) => [swatch, cellPicture(figure)]),
      );
    });
    const tools = this.group("Tools", [
      ["erase", "Erase"],
      ["walls", "Walls"],
    ]);
    const stacking = html("label", { class: "check", title: "Or hold Shift" }, this.stacks, "Stack on what is there");
    redraw(this.element, row(...groups, tools), row(this.advice, this.numberField, stacking));
    this.choose([...this.buttons.keys()].find((tool) => labelOf(tool) === chosenLabel) ?? swatches[0]?.[0] ?? "erase");
  }

  private group(name: string, tools: [Tool, Child][]) {
    const buttons = tools.map(([tool, face]) => {
      const attributes = {
        "aria-label": labelOf(tool),
        title: labelOf(tool),
        class: typeof tool !== "string" && "swatch",
      };
      const made = button(face, () => this.choose(tool), attributes);
      this.buttons.set(tool, made);
      return made;
    });
    return html("fieldset", {}, html("legend", {}, name), ...buttons);
  }

  private choose(tool: Tool) {
    this.tool = tool;
    for (const [own, made] of this.buttons) made.ariaPressed = String(own === tool);
    this.numberField.hidden = typeof tool === "string" || !tool.hasNumber;
    if (tool === "walls") this.advice.textContent = "Drag along the edges of cells, or press Shift and an arrow.";
    else if (tool === "erase") this.advice.textContent = "Drag to erase. The right button always erases.";
    else this.advice.textContent = `Drag to paint ${tool.label}.`;
  }
}

const labelOf = (tool: Tool) => (typeof tool === "string" ? { erase: "Erase", walls: "Walls" }[tool] : tool.label);

import type { Parameter } from "../core/protocol.ts";
import type { Workspace } from "../project/workspace.ts";
import { field, html, input, redraw, select } from "../ui/dom.ts";
import { complain } from "../ui/messages.ts";

const DIRECTIONS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "none"];

/** A control for each parameter. It edits the line that gives the value, in whichever file that is. */
export function parameterControls(workspace: Workspace) {
  const controls = html("div", { class: "parameter-grid" });
  const element = html(
    "details",
    { class: "parameters", open: true, hidden: true },
    html("summary", {}, "Parameters"),
    controls,
  );
  let shown = "";
  // One change at a time, since each is made to the text that the last one left.
  let changes = Promise.resolve();

  function set(name: string, value: string) {
    const write = async () => {
      const {
        files,
        shown: { selection },
      } = workspace;
      workspace.write(await workspace.core.call(files, "setParameter", { selection, name, value }));
    };
    changes = changes.then(write).catch((error) => {
      complain(error);
      shown = "";
      render();
    });
  }

  function control({ name, holds, value }: Parameter) {
    if (holds === "direction") return select(DIRECTIONS, value, (chosen) => set(name, chosen));
    if (holds === "flag")
      return input({ type: "checkbox", checked: value === "true" }, (box) => set(name, String(box.checked)));
    if (holds === "cell") return input({ value, placeholder: "none" }, (box) => set(name, box.value || "none"));
    const attributes = { type: "number", value: value === "unlimited" ? "" : value, placeholder: "unlimited" };
    return input(attributes, (box) => box.reportValidity() && set(name, box.value || "unlimited"));
  }

  function render() {
    const parameters = workspace.shown.game?.parameters ?? [];
    if (JSON.stringify(parameters) === shown) return;
    shown = JSON.stringify(parameters);
    element.hidden = parameters.length === 0;
    const labelled = (parameter: Parameter) =>
      Object.assign(field(parameter.name, control(parameter)), { title: `In the rules: ${parameter.written}` });
    redraw(controls, ...parameters.map(labelled));
  }

  workspace.shown.changed.listen(render);
  return element;
}

// The files of a project, and the one that is being edited.

import type { Core } from "../core/client.ts";
import type { FileKind } from "../core/protocol.ts";
import { chooseFiles } from "../project/incoming.ts";
import type { Workspace } from "../project/workspace.ts";
import { button, html, redraw, select } from "../ui/dom.ts";
import { menu } from "../ui/menu.ts";
import { complain } from "../ui/messages.ts";
import { Editor } from "./editor.ts";
import { addFiles, createFile, deleteFile, renameFile } from "./file-commands.ts";
import { parameterControls } from "./parameters.ts";

const GROUPS: [FileKind, string][] = [
  ["rules", "Rules"],
  ["board", "Boards"],
  ["scenario", "Tests"],
  ["snapshot", "Snapshots"],
  ["broken", "With mistakes"],
  ["other", "Other files"],
];

export function editPanel(workspace: Workspace, languageCore: Core) {
  const chooser = select([], "", (path) => workspace.choose(path).catch(complain), {
    "aria-label": "File",
    class: "file-chooser",
  });
  let listed = "";

  function listFiles() {
    const groups = GROUPS.map(([kind, label]) => ({ label, paths: workspace.pathsOf(kind) })).filter(
      ({ paths }) => paths.length > 0,
    );
    if (JSON.stringify(groups) !== listed) {
      listed = JSON.stringify(groups);
      const option = (path: string) => html("option", { value: path }, path);
      redraw(chooser, ...groups.map(({ label, paths }) => html("optgroup", { label }, ...paths.map(option))));
    }
    chooser.value = workspace.openPath ?? "";
  }
  workspace.surveyed.listen(listFiles);
  workspace.opened.listen(listFiles);

  const ofOpenFile = (command: typeof renameFile) => async () =>
    workspace.openPath && command(workspace, workspace.openPath);
  const more = menu("Files", [
    ["New board", () => createFile(workspace, "board")],
    ["New scenario", () => createFile(workspace, "scenario")],
    ["Copy the rules", () => createFile(workspace, "rules")],
    ["Add files…", async () => addFiles(workspace, await chooseFiles())],
    ["Rename this file…", ofOpenFile(renameFile)],
    ["Delete this file…", ofOpenFile(deleteFile)],
  ]);
  const variant = button("Make a variant", () => createFile(workspace, "variant").catch(complain));
  const bar = html("div", { class: "row file-bar" }, chooser, variant, more);
  return [bar, new Editor(workspace, languageCore).element, parameterControls(workspace)];
}

import { homeLink } from "./gallery.ts";
import { downloadZip, exportGame, shareLink } from "./project/outgoing.ts";
import type { Core } from "./core/client.ts";
import type { Workspace } from "./project/workspace.ts";
import { button, html, input, redraw, row } from "./ui/dom.ts";
import { menu } from "./ui/menu.ts";
import { complain } from "./ui/messages.ts";

const STATE_WORDS = { untouched: "Your first edit saves a copy", saved: "Saved in this browser", unsaved: "Not saved" };

/** The project's name, whether it is saved, and the ways to share it. */
export function topBar(workspace: Workspace, core: Core) {
  const { keeper } = workspace;
  const name = input({ class: "project-name", "aria-label": "Project name" }, (box) =>
    workspace.rename(box.value.trim() || workspace.name),
  );
  const state = html("span", { class: "save-state note" });
  const alarm = html("div", { class: "banner", role: "alert", hidden: true });
  const download = () => downloadZip(workspace, core);

  function showName() {
    name.value = workspace.name;
    document.title = `${workspace.name} · gridrules studio`;
  }
  function showState() {
    state.textContent = STATE_WORDS[keeper.state()];
    const isUnsaved = keeper.state() === "unsaved";
    if (isUnsaved !== alarm.hidden) return;
    alarm.hidden = !isUnsaved;
    const words =
      "The browser's storage is full or switched off, so your latest changes are only in this tab. Download them, or delete a project in the gallery.";
    redraw(
      alarm,
      row(
        words,
        button("Download", () => download().catch(complain)),
        button("Try again", () => keeper.save()),
      ),
    );
  }
  workspace.renamed.listen(showName);
  keeper.saved.listen(showState);
  showName();
  showState();

  const share = menu(
    "Share",
    [
      ["Copy a link", () => shareLink(workspace)],
      ["Download a zip", download],
      ["Export the game as one page", () => exportGame(workspace)],
    ],
    "primary",
  );
  return [html("header", { class: "top" }, homeLink(), name, state, html("span", { class: "spacer" }), share), alarm];
}

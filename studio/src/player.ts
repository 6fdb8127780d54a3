// An exported game: the table, with the engine and the project inside the one file.

import { Core } from "./core/client.ts";
import { compileCore } from "./core/compile.ts";
import { ShownGame } from "./core/shown-game.ts";
import { gameControls } from "./game-bar.ts";
import { PlayPanel } from "./play/panel.ts";
import { unpack } from "./project/packing.ts";
import { readProject } from "./project/project.ts";
import { html, redraw } from "./ui/dom.ts";
import { complain, problemList } from "./ui/messages.ts";
import { slowWork } from "./ui/slow-work.ts";

const embedded = (id: string) => unpack(document.getElementById(id)?.textContent ?? "");

async function start() {
  const project = readProject(await (await embedded("project")).text());
  const module = embedded("core").then(compileCore);
  const workerUrl = URL.createObjectURL(new Blob([await embedded("worker")], { type: "text/javascript" }));
  const never = new AbortController().signal;
  const core = new Core({ module, workerUrl }, never);
  const shown = new ShownGame(core, project.files, project.selection);
  const panel = new PlayPanel(core, shown, { rounds: null, players: [] }, never);
  const kinds = await core.call(project.files, "kinds", {});
  const shelves = { rules: [], boards: Object.keys(kinds).filter((path) => kinds[path] === "board") };
  const chooseFile = async (path: string) =>
    shown.select(await core.call(project.files, "select", { path, selection: shown.selection }));

  const bar = html("div", { class: "row game-bar" });
  const render = () =>
    redraw(bar, ...gameControls(shown, shelves, chooseFile), shown.problems.length > 0 && problemList(shown.problems));
  shown.changed.listen(render);
  render();
  document.title = project.name;
  document.body.append(
    html("main", { class: "player" }, html("h1", {}, project.name), bar, panel.element),
    slowWork([core]),
  );
  panel.focus();
}

start().catch(complain);

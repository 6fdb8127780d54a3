// The screen of an open project: its files on the left, and on the right what becomes of them.

import { keepAsTest } from "./changes/keep.ts";
import { ChangesPanel } from "./changes/panel.ts";
import type { Place, Selection } from "./core/protocol.ts";
import { addFiles } from "./edit/file-commands.ts";
import { editPanel } from "./edit/panel.ts";
import { gameControls } from "./game-bar.ts";
import { PaintPanel } from "./paint/panel.ts";
import type { Progress } from "./play/match.ts";
import { PlayPanel } from "./play/panel.ts";
import { onDrop } from "./project/incoming.ts";
import { memo } from "./project/storage.ts";
import type { Workspace } from "./project/workspace.ts";
import { simulating } from "./study/simulating.ts";
import { type ShowGame, solving } from "./study/solving.ts";
import { topBar } from "./top-bar.ts";
import { type Child, html, note, redraw } from "./ui/dom.ts";
import { complain, problemList } from "./ui/messages.ts";
import { slowWork } from "./ui/slow-work.ts";
import { Tabs } from "./ui/tabs.ts";

type View = "Edit" | "Play" | "Paint" | "Tests" | "Study";

/** Where a tab was, for after a reload. */
interface Whereabouts {
  selection: Selection;
  openPath?: string;
  view: View;
  progress: Progress;
}

/** On a narrow screen the editor is a view like the others. `style/workbench.css` has the same width. */
const narrowScreen = matchMedia("(max-width: 859px)");

export const whereabouts = memo<Whereabouts>("sessionStorage", () => `view.${location.hash}`);

/** Gives the screen's elements, and what to do once they are on the page. */
export function workbench(workspace: Workspace, builtInRules: string[], earlier?: Whereabouts): [Child[], () => void] {
  const { shown, closing } = workspace;
  const [playCore, languageCore, zipCore] = [workspace.newCore(), workspace.newCore(), workspace.newCore()];
  let progress = earlier?.progress ?? { rounds: null, players: [] };

  function visit({ file, line }: Place) {
    if (narrowScreen.matches) tabs.choose("Edit");
    workspace.open(file, line);
  }
  const showGame: ShowGame = (game, rounds) => {
    play.load(game, rounds);
    tabs.choose("Play", true);
  };
  function playScenario(scenario: string) {
    workspace.choose(scenario).catch(complain);
    tabs.choose("Play", true);
  }

  const play = new PlayPanel(playCore, shown, progress, closing, (sitting) =>
    keepAsTest(workspace, sitting).catch(complain),
  );
  const paint = new PaintPanel(workspace);
  const changes = new ChangesPanel(workspace, visit, playScenario);
  const tabs = new Tabs<View>([["Edit"], ["Play"], ["Paint"], ["Tests", changes.badge], ["Study"]], "Play");
  const panel = (view: View, ...children: Child[]) =>
    html("section", { id: `panel-${view}`, role: "tabpanel", "aria-label": view }, ...children);
  const views = [
    panel("Play", play.element),
    panel("Paint", paint.element),
    panel("Tests", changes.element),
    panel("Study", solving(workspace, showGame), simulating(workspace, showGame)),
  ];
  const edit = panel("Edit", ...editPanel(workspace, languageCore));
  const main = html(
    "main",
    { class: "workbench" },
    tabs.element,
    mistakes(workspace, visit),
    html("div", { class: "views" }, gameBar(workspace, builtInRules), ...views),
    edit,
  );

  const remember = () =>
    !closing.aborted &&
    whereabouts.set({ selection: shown.selection, openPath: workspace.openPath, view: tabs.current, progress });
  play.progressed.listen((latest) => (progress = latest));
  for (const signal of [play.progressed, shown.selected, workspace.opened, workspace.keeper.saved, tabs.chosen])
    signal.listen(remember);

  tabs.chosen.listen((view, isByPointer) => {
    main.dataset.view = view;
    for (const own of views) own.hidden = own.ariaLabel !== view;
    if (view === "Play" && isByPointer) play.focus();
    if (view === "Tests") changes.refresh();
    if (view !== "Paint") return;
    paint.refresh();
    if (shown.game?.board) workspace.open(shown.game.board);
  });
  narrowScreen.addEventListener("change", () => tabs.current === "Edit" && tabs.choose("Play"), { signal: closing });
  onDrop((incoming) => incoming.then((files) => addFiles(workspace, files)).catch(complain), closing);

  function start() {
    const { rules, board, scenario } = shown.selection;
    const wanted = [earlier?.openPath, rules, board?.replace(/#\d+$/, ""), scenario, ...workspace.files.keys()];
    const view = earlier?.view ?? "Play";
    workspace.open(wanted.find((path) => path && workspace.files.has(path)) ?? "");
    tabs.choose(view === "Edit" && !narrowScreen.matches ? "Play" : view, true);
  }
  return [
    [
      ...topBar(workspace, zipCore),
      main,
      slowWork([workspace.core, workspace.loadingCore, paint.core, playCore, languageCore, zipCore, changes.core]),
    ],
    start,
  ];
}

function mistakes({ shown }: Workspace, visit: (place: Place) => void) {
  const element = html("div", { class: "banner mistakes", role: "alert", hidden: true });
  shown.changed.listen(() => {
    element.hidden = shown.problems.length === 0;
    redraw(
      element,
      problemList(shown.problems, visit),
      shown.game && note("The last game that worked is still on show."),
    );
  });
  return element;
}

function gameBar(workspace: Workspace, builtInRules: string[]) {
  const element = html("div", { class: "row game-bar" });
  const { shown } = workspace;
  const choose = (name: string) =>
    workspace.files.has(name)
      ? workspace.choose(name).catch(complain)
      : shown.select({ ...shown.selection, rules: name });
  let drawn = "";
  workspace.surveyed.listen(() => {
    // A project of boards alone is played with built-in rules.
    const own = workspace.pathsOf("rules");
    const shelves = { rules: own.length > 0 ? own : builtInRules, boards: workspace.pathsOf("board") };
    const wanted = JSON.stringify([shelves, shown.selection, { ...shown.game, files: null, parameters: null }]);
    if (wanted !== drawn) redraw(element, ...gameControls(shown, shelves, choose));
    drawn = wanted;
  });
  return element;
}

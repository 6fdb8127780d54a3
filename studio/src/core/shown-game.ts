import { Signal } from "../ui/signal.ts";
import { type Core, problemsOf, Stopped } from "./client.ts";
import { Latest } from "./latest.ts";
import type { Description, Files, Problem, Selection } from "./protocol.ts";

/** Files from which a game is known to start. */
export interface Game extends Description {
  files: Files;
  selection: Selection;
}

/** The game on show. While the files or the selection have a mistake, it is the last that had none. */
export class ShownGame {
  game?: Game;
  problems: Problem[] = [];
  /** The game or the problems are new. */
  readonly changed = new Signal();
  readonly selected = new Signal();
  private readonly loading: Latest;

  constructor(
    private readonly core: Core,
    private files: Files,
    public selection: Selection,
  ) {
    this.loading = new Latest(core, (isCurrent) => this.load(isCurrent));
    void this.loading.request();
  }

  setFiles(files: Files) {
    this.files = files;
    void this.loading.request();
  }

  select(selection: Selection) {
    this.selection = selection;
    this.selected.emit();
    void this.loading.request();
  }

  /** Counted from 1, in the board's file. */
  selectLevel(level: number) {
    if (!this.game?.board) return;
    const { board, rules, selection } = this.game;
    this.select({ rules: rules[0], board: `${board}#${level}`, seed: selection.seed });
  }

  private async load(isCurrent: () => boolean) {
    const { files, selection } = this;
    try {
      this.game = { ...(await this.core.call(files, "describe", { selection })), files, selection };
      this.problems = [];
    } catch (error) {
      if (error instanceof Stopped && !isCurrent()) return;
      this.problems = problemsOf(error);
    }
    this.changed.emit();
  }
}

// An open project: its files, the game on show, and the workers that serve it.

import { Core, type Runtime } from "../core/client.ts";
import type { FileKind, Files, Place, Texts } from "../core/protocol.ts";
import { ShownGame } from "../core/shown-game.ts";
import { complain, tell } from "../ui/messages.ts";
import { Signal } from "../ui/signal.ts";
import { Keeper } from "./keeper.ts";
import type { Project } from "./project.ts";
import type { Stored } from "./storage.ts";

export class Workspace {
  name: string;
  files: Files;
  readonly filesAtOpening: Files;
  kinds = new Map<string, FileKind>();
  /** The file in the editor. */
  openPath?: string;
  /** For quick calls. Anything that may take long has a core of its own. */
  readonly core: Core;
  /** A load that an edit has outdated is stopped, so it must share its core with nothing. */
  readonly loadingCore: Core;
  readonly shown: ShownGame;
  readonly keeper: Keeper;
  readonly filesChanged = new Signal();
  /** The files' kinds are known again. */
  readonly surveyed = new Signal();
  readonly opened = new Signal<[line?: number]>();
  /** The rules that had a part in a difference. */
  readonly marked = new Signal<[Place[]]>();
  readonly renamed = new Signal();

  constructor(
    private readonly runtime: Runtime,
    project: Project,
    stored: Stored | undefined,
    readonly closing: AbortSignal,
  ) {
    this.name = project.name;
    this.files = this.filesAtOpening = project.files;
    this.core = this.newCore();
    this.loadingCore = this.newCore();
    this.shown = new ShownGame(this.loadingCore, project.files, project.selection);
    this.shown.changed.listen(() => this.survey().catch(complain));
    this.keeper = new Keeper(() => this.project(), stored, closing);
    this.keeper.overtaken.listen(({ name, files }) => {
      this.setName(name);
      this.setFiles(files);
    });
    this.keeper.forked.listen((name) => {
      this.setName(name);
      tell("Another tab changed this project too. Both are kept: this tab goes on in a copy.");
    });
  }

  newCore() {
    return new Core(this.runtime, this.closing);
  }

  project(): Project {
    return { name: this.name, files: this.files, selection: this.shown.selection };
  }

  pathsOf(kind: FileKind) {
    return [...this.files.keys()].filter((path) => this.kinds.get(path) === kind).sort();
  }

  rename(name: string) {
    this.setName(name);
    this.keeper.save();
  }

  /** Adds or replaces some files, deletes others, and saves. */
  write(texts: Texts, deleted: string[] = []) {
    const changed = Object.entries(texts).filter(([path, text]) => this.files.get(path) !== text);
    if (changed.length === 0 && deleted.length === 0) return;
    const kept = [...this.files].filter(([path]) => !deleted.includes(path));
    this.setFiles(new Map([...kept, ...changed]));
    this.keeper.save();
  }

  /** Puts a file in the editor, and leaves the game as it is. */
  open(path: string, line?: number) {
    if (!this.files.has(path)) return;
    this.openPath = path;
    this.opened.emit(line);
  }

  /** Puts a file in the editor, and its game on show. */
  async choose(path: string) {
    this.open(path);
    this.shown.select(await this.core.call(this.files, "select", { path, selection: this.shown.selection }));
    // The selection that is saved must not name a file that has gone.
    if (this.keeper.id) this.keeper.save();
  }

  private setName(name: string) {
    this.name = name;
    this.renamed.emit();
  }

  private setFiles(files: Files) {
    this.files = files;
    this.shown.setFiles(files);
    this.filesChanged.emit();
  }

  /** A file keeps its kind while a mistake hides it. */
  private async survey() {
    const found = Object.entries(await this.core.call(this.files, "kinds", {}));
    const isHidden = (kind: FileKind) => kind === "broken" || kind === "other";
    this.kinds = new Map(found.map(([path, kind]) => [path, isHidden(kind) ? (this.kinds.get(path) ?? kind) : kind]));
    this.surveyed.emit();
  }
}

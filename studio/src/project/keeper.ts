import { Signal } from "../ui/signal.ts";
import type { Project } from "./project.ts";
import * as storage from "./storage.ts";

/**
 * Saves one open project. A game from the gallery or from a link gets an id of its own at its first change, so it
 * replaces nothing. Tabs on one project follow each other's saves; if two do cross, this tab goes on in a copy.
 */
export class Keeper {
  id?: string;
  readonly saved = new Signal();
  /** Another tab has saved a change on top of this one's. */
  readonly overtaken = new Signal<[Project]>();
  readonly forked = new Signal<[name: string]>();
  private revision?: string;

  constructor(
    private readonly current: () => Project,
    stored: storage.Stored | undefined,
    closing: AbortSignal,
  ) {
    [this.id, this.revision] = [stored?.id, stored?.revision];
    storage.onSavedElsewhere((other) => this.follow(other), closing);
  }

  state() {
    if (!this.id) return "untouched";
    return storage.isUnsaved(this.id) ? "unsaved" : "saved";
  }

  save() {
    const there = this.id ? storage.loadSaved(this.id) : undefined;
    if (there && there.revision !== this.revision) return this.fork();
    this.id ??= storage.newId();
    const stored = {
      id: this.id,
      project: this.current(),
      revision: storage.newId(),
      parent: this.revision,
      savedAt: Date.now(),
    };
    if (storage.save(stored)) this.revision = stored.revision;
    const address = `#project=${this.id}`;
    if (location.hash !== address) history.replaceState(null, "", address);
    this.saved.emit();
  }

  private follow(other: storage.Stored) {
    if (other.id !== this.id) return;
    if (other.parent !== this.revision || this.state() === "unsaved") return this.fork();
    this.revision = other.revision;
    this.overtaken.emit(other.project);
  }

  private fork() {
    [this.id, this.revision] = [undefined, undefined];
    this.forked.emit(`${this.current().name} (copy)`);
    this.save();
  }
}

import type { Workspace } from "../project/workspace.ts";

/** Undo and redo by whole strokes. Typing in the file clears it: the editor's own undo has every change. */
export class StrokeHistory {
  private path?: string;
  private text?: string;
  private past: string[] = [];
  private future: string[] = [];

  constructor(private readonly workspace: Workspace) {}

  /** `beginsStroke` is false for the later parts of a drag. */
  write(path: string, text: string, beginsStroke: boolean) {
    if (!this.isOf(path)) this.past = [];
    if (beginsStroke) this.past.push(this.workspace.files.get(path) ?? "");
    this.future = [];
    this.put(path, text);
  }

  canUndo(path: string) {
    return this.isOf(path) && this.past.length > 0;
  }

  canRedo(path: string) {
    return this.isOf(path) && this.future.length > 0;
  }

  undo(path: string) {
    if (this.canUndo(path)) this.move(path, this.past, this.future);
  }

  redo(path: string) {
    if (this.canRedo(path)) this.move(path, this.future, this.past);
  }

  private isOf(path: string) {
    return path === this.path && this.workspace.files.get(path) === this.text;
  }

  private move(path: string, from: string[], to: string[]) {
    to.push(this.text ?? "");
    this.put(path, from.pop() ?? "");
  }

  private put(path: string, text: string) {
    [this.path, this.text] = [path, text];
    this.workspace.write({ [path]: text });
  }
}

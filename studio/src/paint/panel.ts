// Paints the board on show. The core turns each stroke into new text, and the picture is drawn from that text.

import { type Core, problemsOf, Stopped } from "../core/client.ts";
import { Latest } from "../core/latest.ts";
import type { Canvas, Edge, Files, Point, Selection, Side, Stroke } from "../core/protocol.ts";
import { createFile } from "../edit/file-commands.ts";
import type { Workspace } from "../project/workspace.ts";
import { ARROWS, BoardView, samePoint } from "../ui/board-view.ts";
import { button, field, html, input, note, redraw, row } from "../ui/dom.ts";
import { complain, problemList } from "../ui/messages.ts";
import { StrokeHistory } from "./history.ts";
import { Palette, type Tool } from "./palette.ts";
import { Verdict } from "./verdict.ts";

/** A drag is looked at this often, in pixels, so that a quick one misses no cell. */
const DRAG_STEP = 3;

/** One press of a pointer or a key, and all that it paints until it is let go. */
interface Gesture {
  tool: Tool;
  stacks: boolean;
  /** Whether walls are put up. The first edge decides. */
  stand?: boolean;
  /** Not yet sent to the core. A side matters only to walls. */
  pending: Edge[];
  touched: Set<string>;
  hasWritten: boolean;
}

export class PaintPanel {
  readonly element = html("div", { class: "paint" });
  /** It only draws, so that stopping it loses no stroke. */
  readonly core: Core;
  private readonly board = new BoardView("The board to paint. Arrows move, Enter paints and Delete erases.", true);
  private readonly palette = new Palette();
  private readonly remarks = html("div");
  private readonly tools = html("div", { class: "row" });
  private readonly easel = html("div", { class: "easel", hidden: true });
  private readonly history: StrokeHistory;
  private readonly verdict: Verdict;
  private readonly drawing: Latest;
  private canvas?: Canvas | null;
  private canvasIsOf?: { files: Files; selection: Selection };
  private cursor?: Point;
  private paletteIsOf = "";
  /** Strokes go one at a time, since each is made to the text that the last one left. */
  private strokes = Promise.resolve();

  constructor(private readonly workspace: Workspace) {
    this.core = workspace.newCore();
    this.history = new StrokeHistory(workspace);
    this.verdict = new Verdict(workspace);
    this.drawing = new Latest(this.core, () => this.draw());
    this.easel.append(this.palette.element, this.board.element, this.tools, this.verdict.element);
    this.element.append(this.remarks, this.easel);
    const isOnShow = () => this.element.isConnected && !this.element.closest("[hidden]");
    // The picture need not wait to hear whether a game can start.
    workspace.filesChanged.listen(() => isOnShow() && this.drawing.request());
    workspace.shown.changed.listen(() => isOnShow() && this.refresh());
    this.board.element.addEventListener("pointerdown", (event) => this.drag(event));
    this.board.element.addEventListener("contextmenu", (event) => event.preventDefault());
    this.board.element.addEventListener("keydown", (event) => this.onKey(event));
    this.element.addEventListener("keydown", (event) => this.onShortcut(event));
  }

  refresh() {
    void this.drawing.request();
    this.verdict.refresh();
  }

  /** While the text has a mistake, the last picture stays. */
  private async draw() {
    const [{ files, shown }, { core }] = [this.workspace, this];
    try {
      const { selection } = shown;
      if (files !== this.canvasIsOf?.files || selection !== this.canvasIsOf.selection) {
        this.canvas = await core.call(files, "canvas", { selection });
        this.canvasIsOf = { files, selection };
        this.render();
      }
      const rules = JSON.stringify([shown.selection.rules, shown.game?.rules.map((path) => files.get(path) ?? path)]);
      if (this.canvas && rules !== this.paletteIsOf) {
        this.palette.show(await core.call(files, "palette", { selection: shown.selection }));
        this.paletteIsOf = rules;
      }
    } catch (error) {
      if (!this.canvas && !(error instanceof Stopped)) redraw(this.remarks, problemList(problemsOf(error)));
    }
  }

  private render() {
    const { canvas } = this;
    const newBoard = button("New board", () => createFile(this.workspace, "board").catch(complain), {
      class: "primary",
    });
    this.easel.hidden = !canvas?.path;
    if (!canvas?.path)
      return redraw(
        this.remarks,
        html("div", { class: "empty" }, note("This game has no board file of its own to paint."), newBoard),
      );
    const { path } = canvas;
    const flatten = button("Write it out as rows", () => this.strike({ flatten: {} }));
    redraw(
      this.remarks,
      canvas.isComposed && row(note("This board is put together from parts or placed things. To paint it:"), flatten),
    );
    this.board.draw(canvas.figure);
    this.showCursor(this.cursor);
    const [width, height] = this.board.size();
    const side = (name: "width" | "height", value: number) =>
      input({ type: "number", min: 1, value, required: true, disabled: canvas.isComposed }, (box) => {
        const [widthBox, heightBox] = this.tools.querySelectorAll("input");
        const size = { width: Number(widthBox?.value), height: Number(heightBox?.value), [name]: box.valueAsNumber };
        if (box.reportValidity()) this.strike({ resize: size });
      });
    // A size that is being typed is left alone.
    const typed = this.tools.querySelector<HTMLInputElement>("input:focus");
    if (typed && ![width, height].includes(typed.valueAsNumber)) return;
    redraw(
      this.tools,
      button("Undo", () => this.inTurn(() => this.history.undo(path)), { disabled: !this.history.canUndo(path) }),
      button("Redo", () => this.inTurn(() => this.history.redo(path)), { disabled: !this.history.canRedo(path) }),
      field("Width", side("width", width)),
      field("Height", side("height", height)),
    );
  }

  private inTurn(work: () => void | Promise<void>) {
    this.strokes = this.strokes.then(work).catch(complain);
  }

  private strike(stroke: Stroke) {
    this.inTurn(() => this.apply(stroke, { hasWritten: false }));
  }

  private async apply(stroke: Stroke, gesture: { hasWritten: boolean }): Promise<void> {
    const { core, files, shown } = this.workspace;
    const [written] = Object.entries(await core.call(files, "paint", { selection: shown.selection, stroke }));
    if (!written) return;
    const [path, text] = written;
    if (this.workspace.files.get(path) !== files.get(path)) return this.apply(stroke, gesture);
    this.history.write(path, text, !gesture.hasWritten);
    gesture.hasWritten = true;
    this.workspace.open(path);
  }

  private begin(tool: Tool, hasShift: boolean): Gesture {
    return {
      tool,
      stacks: hasShift || this.palette.stacks.checked,
      pending: [],
      touched: new Set(),
      hasWritten: false,
    };
  }

  private touch(gesture: Gesture, at: Point, side: Side = "north") {
    const key = String([at, gesture.tool === "walls" && side]);
    if (gesture.touched.has(key) || !this.canvas || this.canvas.isComposed) return;
    gesture.touched.add(key);
    gesture.stand ??= !this.canvas.walls.some(([cell, walled]) => samePoint(cell, at) && walled === side);
    if (gesture.pending.push([at, side]) === 1) this.inTurn(() => this.apply(this.strokeOf(gesture), gesture));
  }

  private strokeOf({ tool, stacks, stand, pending }: Gesture): Stroke {
    const edges = pending.splice(0);
    const cells = edges.map(([at]) => at);
    if (tool === "walls") return { walls: { edges, stand: stand ?? true } };
    if (tool === "erase") return { erase: { cells } };
    const number = this.palette.number.checkValidity() ? this.palette.number.valueAsNumber : 1;
    return { paint: { swatch: tool.label, number, stacks, cells } };
  }

  private drag(press: PointerEvent) {
    if (!this.board.isOnBoard(press) || !press.isPrimary || press.button === 1) return;
    const gesture = this.begin(press.button === 2 ? "erase" : this.palette.tool, press.shiftKey);
    const touchAt = (x: number, y: number, isPress: boolean) => {
      const cell = this.board.cellAt(x, y);
      const side = cell && (gesture.tool === "walls" ? nearestSide(cell.offset, isPress) : "north");
      if (cell && side) this.touch(gesture, cell.at, side);
    };
    let last = press;
    const move = (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      const steps = Math.ceil(Math.hypot(across, down) / DRAG_STEP);
      for (let step = 1; step <= steps; step++) {
        touchAt(last.clientX + (across * step) / steps, last.clientY + (down * step) / steps, false);
      }
      last = event;
    };
    const dragging = new AbortController();
    addEventListener("pointermove", move, { signal: dragging.signal });
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, () => dragging.abort(), { signal: dragging.signal });
    this.showCursor(undefined);
    touchAt(press.clientX, press.clientY, true);
  }

  private onKey(event: KeyboardEvent) {
    if (event.composedPath()[0] !== this.board.element) return;
    const [arrow, at] = [ARROWS[event.key], this.cursor ?? ([0, 0] as Point)];
    const { tool } = this.palette;
    if (arrow && event.shiftKey) this.touch(this.begin("walls", false), at, arrow[0]);
    else if (["Enter", " "].includes(event.key) && tool !== "walls") this.touch(this.begin(tool, event.shiftKey), at);
    else if (["Delete", "Backspace"].includes(event.key)) this.touch(this.begin("erase", false), at);
    else if (!arrow) return;
    event.preventDefault();
    this.showCursor(arrow && !event.shiftKey ? this.board.moved(at, arrow[1]) : at);
  }

  private onShortcut(event: KeyboardEvent) {
    const [path, key] = [this.canvas?.path, event.key.toLowerCase()];
    if (!path || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    this.inTurn(() => (key === "y" || event.shiftKey ? this.history.redo(path) : this.history.undo(path)));
  }

  private showCursor(at?: Point) {
    this.cursor = at && this.board.moved(at, [0, 0]);
    this.board.mark(this.cursor ? [[this.cursor, "cursor"]] : []);
    if (this.cursor) this.board.keepInView(this.cursor);
  }
}

/** A drag counts only near the middle of an edge, so that it leaves alone the edges that it crosses at corners. */
function nearestSide([across, down]: Point, isPress: boolean): Side | undefined {
  const [far, near] = [Math.max(Math.abs(across), Math.abs(down)), Math.min(Math.abs(across), Math.abs(down))];
  if (!isPress && (far < 0.3 || near > 0.15)) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "east" : "west";
  return down > 0 ? "south" : "north";
}

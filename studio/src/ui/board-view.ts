// Shows a figure that the core drew. Each has a shadow tree, since every figure gives its drawings the same ids.

import type { Figure, Point, Side } from "../core/protocol.ts";
import style from "./board-view.css" with { type: "text" };
import { button, html, svg } from "./dom.ts";
import { patched } from "./patch.ts";

export type Mark = [Point, "offered" | "picked" | "own" | "hinted" | "cursor"];

/** A board with more cells along a side can be zoomed. */
const LONGEST_WITHOUT_ZOOM = 16;
/** With more pieces than this, none is animated. */
const MOST_GLIDING = 500;

export const samePoint = (a: Point, b: Point) => a[0] === b[0] && a[1] === b[1];

export const ARROWS: Record<string, [Side, Point] | undefined> = {
  ArrowUp: ["north", [0, -1]],
  ArrowRight: ["east", [1, 0]],
  ArrowDown: ["south", [0, 1]],
  ArrowLeft: ["west", [-1, 0]],
};

/** The core has escaped every word of the user's in `drawing`. */
function drawn(drawing: string, attributes: Record<string, string>) {
  const picture = svg("svg", attributes);
  picture.innerHTML = drawing;
  return picture;
}

/** The first cell of a figure, and nothing else. */
export function cellPicture({ drawing, geometry }: Figure) {
  const [x, y] = geometry.rows[0] ?? [0, 0];
  const side = geometry.step - 4;
  const host = html("span", { class: "cell-picture", "aria-hidden": "true" });
  const picture = drawn(drawing, { viewBox: `${x - side / 2} ${y - side / 2} ${side} ${side}`, display: "block" });
  host.attachShadow({ mode: "open" }).append(picture);
  return host;
}

export class BoardView {
  readonly element: HTMLElement;
  private readonly window = html("div", { class: "window", tabindex: -1 });
  private readonly legend = html("ul");
  private readonly marks = svg("g", { class: "marks" });
  private readonly zoom = button("Zoom in", () => this.toggleZoom(), { hidden: true });
  private picture = svg("svg");
  private figure?: Figure;

  /** A board that `takesInput` can have the focus. */
  constructor(label: string, takesInput: boolean) {
    const role = takesInput ? "application" : "img";
    this.element = html("div", { class: "board-view", role, "aria-label": label, tabindex: takesInput && 0 });
    const footer = html("footer", {}, this.legend, this.zoom);
    this.element.attachShadow({ mode: "open" }).append(html("style", {}, style), this.window, footer);
    this.window.append(this.picture);
    this.window.addEventListener("touchmove", (event) => this.keepDrag(event), { passive: false });
  }

  /** Left to the browser, a quick drag becomes a fling even where nothing may scroll, and the next tap only stops that. */
  private keepDrag(event: TouchEvent) {
    const takesDrags = this.isOnBoard(event) && getComputedStyle(this.picture).touchAction === "pinch-zoom";
    if (takesDrags && event.touches.length === 1 && event.cancelable) event.preventDefault();
  }

  /** Pieces glide from where they were, for so many milliseconds. */
  draw(figure: Figure, glide = 0) {
    if (figure.drawing === this.figure?.drawing) return;
    const before = this.pieces();
    const picture = drawn(figure.drawing, { class: "board", viewBox: figure.viewBox });
    const { width, height } = picture.viewBox.baseVal;
    picture.style.setProperty("--ratio", String(width / height));
    picture.style.setProperty("--widest", `${1.8 * width}px`);
    this.marks.remove();
    this.picture = patched(this.picture, picture);
    this.picture.append(this.marks);
    const entry = ([drawing, meaning]: string[]) =>
      html("li", {}, drawn(drawing ?? "", { viewBox: "-20 -20 40 40" }), meaning);
    patched(this.legend, html("ul", {}, ...figure.legend.map(entry)));
    this.figure = figure;
    this.zoom.hidden = Math.max(...this.size()) <= LONGEST_WITHOUT_ZOOM;
    if (this.zoom.hidden && this.isZoomed()) this.toggleZoom();
    if (glide > 0) this.glideFrom(before, glide);
  }

  size(): Point {
    return [this.figure?.geometry.columns ?? 0, this.figure?.geometry.rows.length ?? 0];
  }

  /** A cell moved by a step, but not off the board. */
  moved([x, y]: Point, [across, down]: Point): Point {
    const [width, height] = this.size();
    return [Math.max(0, Math.min(x + across, width - 1)), Math.max(0, Math.min(y + down, height - 1))];
  }

  mark(marks: Mark[]) {
    const points = this.figure?.geometry.outline.map(([x, y]) => [0.92 * x, 0.92 * y]).join(" ");
    const shape = ([at, look]: Mark) =>
      svg("polygon", { points, class: look, transform: `translate(${this.centre(at)})` });
    this.marks.replaceChildren();
    for (const mark of marks) this.marks.append(shape(mark));
  }

  /** Scrolls a zoomed board so that a cell is in its middle. */
  keepInView(at: Point) {
    const toScreen = this.picture.getScreenCTM();
    if (!this.isZoomed() || !toScreen) return;
    const { x, y } = new DOMPoint(...this.centre(at)).matrixTransform(toScreen);
    const view = this.window.getBoundingClientRect();
    this.window.scrollBy(x - view.x - view.width / 2, y - view.y - view.height / 2);
  }

  /** Whether an event began on the board itself, and not on its legend. */
  isOnBoard(event: Event) {
    return event.composedPath().includes(this.picture);
  }

  /** The cell at a point of the screen, and how far the point is from its centre, as a share of the way to the next. */
  cellAt(screenX: number, screenY: number): { at: Point; offset: Point } | undefined {
    const toScreen = this.picture.getScreenCTM();
    if (!this.figure || !toScreen) return undefined;
    const { columns, rows, step } = this.figure.geometry;
    const { x, y } = new DOMPoint(screenX, screenY).matrixTransform(toScreen.inverse());
    const inEachRow = rows.map(([left, middle], row) => {
      const column = Math.max(0, Math.min(Math.round((x - left) / step), columns - 1));
      const offset: Point = [(x - left) / step - column, (y - middle) / step];
      return { at: [column, row] as Point, offset };
    });
    const nearest = inEachRow.reduce((a, b) => (Math.hypot(...a.offset) <= Math.hypot(...b.offset) ? a : b));
    return nearest.offset.every((share) => Math.abs(share) < 0.62) ? nearest : undefined;
  }

  private centre([x, y]: Point): Point {
    const [left, middle] = this.figure?.geometry.rows[y] ?? [0, 0];
    return [left + x * (this.figure?.geometry.step ?? 0), middle];
  }

  private isZoomed() {
    return this.window.classList.contains("zoomed");
  }

  private toggleZoom() {
    this.zoom.textContent = this.window.classList.toggle("zoomed") ? "Zoom out" : "Zoom in";
  }

  /** By name. */
  private pieces() {
    const groups = this.picture.querySelectorAll<SVGGElement>("g[transform]:has(> title)");
    return new Map([...groups].map((group) => [group.firstChild?.textContent, group]));
  }

  private glideFrom(before: ReturnType<BoardView["pieces"]>, duration: number) {
    if (before.size > MOST_GLIDING || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const placing = (group: SVGGElement) => {
      const { e, f } = group.transform.baseVal.getItem(0).matrix;
      return `translate(${e}px, ${f}px)`;
    };
    for (const [name, group] of this.pieces()) {
      const old = before.get(name);
      if (!old) group.animate({ opacity: [0, 1] }, duration);
      else if (placing(old) !== placing(group))
        group.animate({ transform: [placing(old), placing(group)] }, { duration, easing: "ease-out" });
    }
  }
}

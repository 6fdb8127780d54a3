// The board. A frame is drawn at once; animations only show how it came about, so they can be cut short at any time.

import { byId, svg } from "./dom.js";
import { apply, copy } from "./model.js";

/**
 * @import { Frame, GameEvent, Geometry, Piece, Point, Spotlight } from "./model.js"
 * @typedef {{x: number, y: number, scale: number}} Pose
 * @typedef {{group: SVGElement, turning: SVGElement, upright: SVGElement, piece?: Piece, transform?: string}} Sprite
 */

const CELL = 40;
const COMPASS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
/** Pixels from one coordinate to the next, at least. */
const COORDINATE_ROOM = 22;
/** With more beats times pieces than this, a step is not animated. */
const MOST_POSES = 5000;

/** @type {(direction: string | null) => number} */
export const degrees = (direction) => (direction ? 45 * COMPASS.indexOf(direction) : 0);

/** @type {(pose: Pose, way?: string | null, by?: number) => string} */
function placed({ x, y, scale }, way = null, by = 0) {
  const angle = (degrees(way) * Math.PI) / 180;
  const [dx, dy] = way ? [Math.round(Math.sin(angle)), -Math.round(Math.cos(angle))] : [0, 0];
  return `translate(${x + by * dx}px, ${y + by * dy}px) scale(${scale})`;
}

/** @type {(geometry: Geometry, at: number[]) => Point} */
const centre = ({ rows, step }, [x, y]) => [rows[y][0] + x * step, rows[y][1]];

/**
 * Where each piece on the board stands. Those on one cell share its room.
 * @type {(geometry: Geometry, frame: Frame) => Map<number, Pose>}
 */
function poses(geometry, frame) {
  /** @type {Map<string, {at: number[], ids: number[]}>} */
  const piles = new Map();
  for (const { id, at } of frame.pieces.values()) {
    if (!at) continue;
    const pile = piles.get(String(at)) ?? { at, ids: [] };
    piles.set(String(at), pile);
    pile.ids.push(id);
  }
  const all = new Map();
  for (const { at, ids } of piles.values()) {
    const side = Math.ceil(Math.sqrt(ids.length));
    const rows = Math.ceil(ids.length / side);
    const middle = centre(geometry, at);
    ids.forEach((id, index) => {
      const x = middle[0] + (CELL * ((index % side) - (side - 1) / 2)) / side;
      const y = middle[1] + (CELL * (Math.floor(index / side) - (rows - 1) / 2)) / side;
      all.set(id, { x, y, scale: Math.min(1, 1.15 / side) });
    });
  }
  return all;
}

/** A piece's keyframes over one beat, at offsets from 0 to 1. @type {(from?: Pose, to?: Pose, event?: GameEvent) => Keyframe[]} */
function leg(from, to, event) {
  const way = event && "way" in event ? event.way : null;
  /** @type {(offset: number, pose: Pose, opacity: number, by?: number) => Keyframe} */
  const key = (offset, pose, opacity, by = 0) => ({ offset, opacity, transform: placed(pose, way, by), easing: "ease-in-out" });
  if (from && to && event?.do !== "leap") {
    return [key(0, from, 1), ...(event?.do === "bump" ? [key(0.5, from, 1, CELL / 5)] : []), key(1, to, 1)];
  }
  const leaving = from ? [key(0, from, 1), key(0.5, from, 0, CELL)] : [];
  const arriving = to ? [key(0.5, to, 0, -CELL), key(1, to, 1)] : [];
  return [...leaving, ...arriving];
}

export class Stage {
  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.geometry = geometry;
    /** @type {Map<number, Sprite>} */
    this.sprites = new Map();
    /** @type {Map<string, {node: SVGElement, glyph: number | null}>} */
    this.cells = new Map();
    /** @type {Animation[]} */
    this.animations = [];
    this.zoom = 1;
    this.board = byId("board");
    const [, , width, height] = String(this.board.getAttribute("viewBox")).split(" ").map(Number);
    this.width = width;
    byId("window").style.setProperty("--ratio", String(width / height));
    byId("window").style.setProperty("--widest", `${2 * width}px`);
    new ResizeObserver(([{ contentRect }]) => this.fitCoordinates(contentRect.width / width)).observe(this.board);
  }

  /** On a board that is drawn small, shows fewer coordinates and keeps them legible. @param {number} scale */
  fitCoordinates(scale) {
    const every = [1, 2, 5, 10, 20, 50].find((cells) => cells * CELL * scale >= COORDINATE_ROOM) ?? 100;
    this.board.style.setProperty("--scale", String(scale));
    for (const label of this.board.querySelectorAll(".coordinates text")) {
      label.setAttribute("visibility", Number(label.textContent) % every === 0 ? "visible" : "hidden");
    }
  }

  /** @type {(frame: Frame, spotlight: Spotlight) => void} */
  draw(frame, { beam, exit }) {
    this.animations.splice(0).forEach((animation) => animation.cancel());
    byId("beams").replaceChildren(...(beam ? [svg("path", { d: beam.path })] : []));
    byId("marks").replaceChildren();
    if (beam?.hits.length) this.mark("hit", beam.to, "M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0");
    if (exit) this.mark("exit", exit, "M-11-11L11 11M11-11L-11 11");
    frame.cells.forEach((glyph, at) => this.drawCell(at, glyph));
    const all = poses(this.geometry, frame);
    for (const [id, sprite] of this.sprites) {
      if (all.has(id)) continue;
      sprite.group.remove();
      this.sprites.delete(id);
    }
    for (const piece of frame.pieces.values()) {
      const pose = all.get(piece.id);
      if (!pose) continue;
      const sprite = this.sprite(piece);
      if (sprite.transform === placed(pose)) continue;
      sprite.transform = placed(pose);
      Object.assign(sprite.group.style, { transform: sprite.transform, opacity: 1 });
    }
  }

  /** Draws a line over the pieces, with a rim so that it shows on any of them. @type {(name: string, at: Point, d: string) => void} */
  mark(name, at, d) {
    const transform = `translate(${centre(this.geometry, at)})`;
    byId("marks").append(svg("g", { class: name, transform }, svg("path", { d, class: "rim" }), svg("path", { d })));
  }

  /** @type {(at: string, glyph: number | null) => void} */
  drawCell(at, glyph) {
    const old = this.cells.get(at);
    if (old?.glyph === glyph) return;
    const [x, y] = centre(this.geometry, at.split(",").map(Number));
    const node = old?.node ?? byId("cells").appendChild(svg("use", { x, y }));
    if (glyph === null) node.removeAttribute("href");
    else node.setAttribute("href", `#cell${glyph}`);
    this.cells.set(at, { node, glyph });
  }

  /** A new sprite cannot be seen until it is placed. @type {(piece: Piece) => Sprite} */
  sprite(piece) {
    let sprite = this.sprites.get(piece.id);
    if (!sprite) {
      const [turning, upright] = [svg("use"), svg("use")];
      const group = svg("g", { style: "opacity: 0" }, svg("title", {}, piece.name), turning, upright);
      sprite = { group: byId("pieces").appendChild(group), turning, upright };
      this.sprites.set(piece.id, sprite);
    }
    if (sprite.piece?.glyph !== piece.glyph) {
      sprite.turning.setAttribute("href", `#turning${piece.glyph}`);
      sprite.upright.setAttribute("href", `#upright${piece.glyph}`);
    }
    if (sprite.piece?.facing !== piece.facing || sprite.piece.bodyTurns !== piece.bodyTurns) {
      sprite.turning.style.display = piece.facing || piece.bodyTurns ? "" : "none";
      sprite.turning.style.transform = `rotate(${degrees(piece.facing)}deg)`;
    }
    sprite.piece = piece;
    return sprite;
  }

  /** Shows how beats led from `start` to the frame that is drawn. @type {(start: Frame, all: GameEvent[][], duration: number) => void} */
  animate(start, all, duration) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches || all.length * start.pieces.size > MOST_POSES) return;
    const frames = [start];
    all.forEach((beat, index) => {
      frames.push(copy(frames[index]));
      for (const event of beat) {
        apply(frames[index + 1], event);
        this.flash(event, { delay: (index * duration) / all.length, duration: duration / all.length });
      }
    });
    const stands = frames.map((frame) => poses(this.geometry, frame));
    const pieces = new Map(frames.flatMap((frame) => [...frame.pieces]));
    const motions = all.map((beat) => new Map(beat.filter((event) => "way" in event).map((event) => [event.id, event])));
    for (const [id, piece] of pieces) {
      const legs = motions.map((motion, index) => leg(stands[index].get(id), stands[index + 1].get(id), motion.get(id)));
      const keys = legs.flatMap((keys, index) => keys.map((key) => ({ ...key, offset: (index + Number(key.offset)) / all.length })));
      if (keys.length === 0) continue;
      const { group, turning } = this.sprite(piece);
      const whole = [{ ...keys[0], offset: 0 }, ...keys, { ...keys[keys.length - 1], offset: 1 }];
      this.animations.push(group.animate(whole, duration));
      let angle = degrees(start.pieces.get(id)?.facing ?? piece.facing);
      const angles = frames.map((frame) => {
        const turn = degrees((frame.pieces.get(id) ?? piece).facing) - angle;
        return (angle += turn - 360 * Math.round(turn / 360));
      });
      if (angles.every((it) => it === angle)) continue;
      this.animations.push(turning.animate({ transform: angles.map((it) => `rotate(${it}deg)`) }, duration));
    }
  }

  /** Lights a beam, or brings a tile in, when its beat comes. @type {(event: GameEvent, timing: EffectTiming) => void} */
  flash(event, timing) {
    if (event.do === "beam") {
      const beam = byId("beams").appendChild(svg("path", { d: event.path, opacity: 0 }));
      this.animations.push(beam.animate({ opacity: [0, 1, 1, 0] }, timing));
    } else if (event.do === "paint") {
      const cell = this.cells.get(String(event.at));
      if (cell) this.animations.push(cell.node.animate({ opacity: [0, 1] }, { ...timing, fill: "backwards" }));
    }
  }

  /** From the whole board up to cells of twice their drawn size. @param {number} factor */
  zoomBy(factor) {
    const fitted = this.board.getBoundingClientRect().width / this.zoom;
    this.zoom = Math.max(1, Math.min(this.zoom * factor, (2 * this.width) / fitted));
    this.board.style.setProperty("--zoom", String(this.zoom));
  }

  /** Scrolls a zoomed board, if need be, so that a cell can be seen. @param {Point} at */
  follow(at) {
    const toScreen = /** @type {SVGSVGElement} */ (/** @type {Element} */ (this.board)).getScreenCTM();
    if (this.zoom === 1 || !toScreen) return;
    const { x, y } = new DOMPoint(...centre(this.geometry, at)).matrixTransform(toScreen);
    const [room, view] = [0.6 * CELL * toScreen.a, byId("window").getBoundingClientRect()];
    if (x - room > view.left && x + room < view.right && y - room > view.top && y + room < view.bottom) return;
    byId("window").scrollBy(x - view.x - view.width / 2, y - view.y - view.height / 2);
  }

  /** By a third of the window. @type {(across: number, down: number) => void} */
  pan(across, down) {
    const view = byId("window");
    view.scrollBy((across * view.clientWidth) / 3, (down * view.clientHeight) / 3);
  }
}

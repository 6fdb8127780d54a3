// The seats' cards and the list of events.

import { byId, html, svg } from "./dom.js";
import { degrees } from "./stage.js";

/** @import { Frame, Moment, Piece, Timeline, Vars } from "./model.js" */

/** Of a long turn, so many events are listed on each side of the current one. */
const LISTED = 100;

/** @type {(vars: Vars, before?: Vars) => HTMLElement} */
function variables(vars, before = vars) {
  const rows = Object.entries(vars).map(([name, value]) =>
    html("div", { class: before[name] !== value && "changed" }, html("dt", {}, name), html("dd", {}, value)),
  );
  return html("dl", { class: "vars" }, ...rows);
}

/** @param {Piece} piece */
function icon({ glyph, facing, bodyTurns }) {
  const turning = svg("use", { href: `#turning${glyph}`, transform: `rotate(${degrees(facing)})` });
  const parts = [...(facing || bodyTurns ? [turning] : []), svg("use", { href: `#upright${glyph}` })];
  return svg("svg", { class: "icon", viewBox: "-20 -20 40 40", "aria-hidden": "true" }, ...parts);
}

/** @type {(first: Piece, frame: Frame, before: Frame) => HTMLElement} */
function seatCard(first, frame, before) {
  const piece = frame.pieces.get(first.id);
  const place = !piece ? "out of the game" : piece.at ? `[${piece.at}] ${piece.facing ?? ""}` : "off the board";
  const actions = (piece?.program ?? []).map((action, index) =>
    html("li", { "aria-current": index === piece?.playing && "step" }, action),
  );
  return html(
    "article",
    { class: "card", title: `Seat ${first.seat}` },
    html("h2", {}, icon(piece ?? first), first.name, html("small", {}, place)),
    html("ol", { class: "program", "aria-label": "Program" }, ...actions),
    variables(piece?.vars ?? {}, before.pieces.get(first.id)?.vars),
  );
}

/** Marks the variables that differ from the frame `before`. @type {(timeline: Timeline, frame: Frame, before: Frame) => void} */
export function showSeats(timeline, frame, before) {
  const seated = timeline.script.pieces.filter((piece) => piece.seat !== null);
  const cards = seated.sort((a, b) => Number(a.seat) - Number(b.seat)).map((piece) => seatCard(piece, frame, before));
  if (Object.keys(frame.vars).length > 0) {
    cards.push(html("article", { class: "card" }, html("h2", {}, "game"), variables(frame.vars, before.vars)));
  }
  byId("seats").replaceChildren(...cards);
}

/** Each row's button has the number of its event as its value. @type {(timeline: Timeline, moment: Moment) => void} */
export function showEvents(timeline, { turn, event: current }) {
  const [list, length, first] = [byId("events"), timeline.length(turn), Math.max(0, current - LISTED)];
  const rows = timeline.events(turn, first, current + LISTED).map(({ phase, id, text }, index) => {
    const value = first + index + 1;
    const name = id === null ? [] : [html("b", {}, timeline.cast.get(id)?.name ?? ""), " "];
    const attributes = { value, tabindex: -1, class: value > current && "coming", "aria-current": value === current && "step" };
    const words = [html("span", { class: "phase" }, phase), html("span", {}, ...name, text.replaceAll(" -> ", " → "))];
    return html("li", {}, html("button", attributes, ...words));
  });
  /** @type {(applies: boolean, text: string) => HTMLElement[]} */
  const remark = (applies, text) => (applies ? [html("li", { class: "remark" }, text)] : []);
  list.replaceChildren(
    ...remark(length === 0, turn === 0 ? "The game is set up. Each turn's events appear here." : "Nothing happens."),
    ...remark(first > 0, `${first} earlier events`),
    ...rows,
    ...remark(first + rows.length < length, `${length - first - rows.length} later events`),
  );
  const row = rows[current - first - 1];
  list.scrollTop = row ? row.offsetTop - list.clientHeight / 2 : 0;
}

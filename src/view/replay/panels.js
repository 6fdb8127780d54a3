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
  const words = piece?.program ?? [];
  const lit = piece?.isActing ? piece.playing : undefined;
  const actions = words.flatMap((word, index) =>
    word.includes("=") ? [] : [html("li", { "aria-current": index === lit && "step" }, word)],
  );
  const answers = words.filter((word) => word.includes("=")).map((word) => word.replace("=", ": "));
  return html(
    "article",
    { class: "card", title: `Seat ${first.seat}`, "data-piece": first.id },
    html("h2", {}, icon(piece ?? first), first.name, html("small", {}, place)),
    html("ol", { class: "program", "aria-label": "Program" }, ...actions),
    ...(answers.length > 0 ? [html("p", { class: "answers" }, `answers ${answers.join(", ")}`)] : []),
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

/** Scrolls a panel, and not the page, until one of its children is in view. @type {(panel: Element, child: Element) => void} */
function reveal(panel, child) {
  const [view, box] = [panel.getBoundingClientRect(), child.getBoundingClientRect()];
  const across = Math.min(box.left - view.left, Math.max(0, box.right - view.right));
  const down = Math.min(box.top - view.top, Math.max(0, box.bottom - view.bottom));
  panel.scrollBy(across, down);
}

/** Marks the card of the piece that an event is about, if it has one. @param {number | null} id */
export function spotlightSeat(id) {
  const card = byId("seats").querySelector(`[data-piece="${id}"]`);
  if (!card) return;
  card.classList.add("spotlit");
  reveal(byId("seats"), card);
}

/** The events that have rows. Rows stay while they can, so that they hold still under a pointer and keep the focus. */
let listed = { turn: -1, first: 0, last: 0 };

/** Each row's button has the number of its event as its value. @type {(timeline: Timeline, moment: Moment) => void} */
function listEvents(timeline, { turn, event: current }) {
  const [length, first] = [timeline.length(turn), Math.max(0, current - LISTED)];
  const rows = timeline.events(turn, first, current + LISTED).map(({ phase, id, text }, index) => {
    const name = id === null ? [] : [html("b", {}, timeline.cast.get(id)?.name ?? ""), " "];
    const words = [html("span", { class: "phase" }, phase), html("span", {}, ...name, text.replaceAll(" -> ", " → "))];
    return html("li", {}, html("button", { value: first + index + 1, tabindex: -1 }, ...words));
  });
  listed = { turn, first, last: first + rows.length };
  /** @type {(applies: boolean, text: string) => HTMLElement[]} */
  const remark = (applies, text) => (applies ? [html("li", { class: "remark" }, text)] : []);
  byId("events").replaceChildren(
    ...remark(length === 0, turn === 0 ? "The game is set up. Each turn's events appear here." : "Nothing happens."),
    ...remark(first > 0, `${first} earlier events`),
    ...rows,
    ...remark(listed.last < length, `${length - listed.last} later events`),
  );
  byId("events").scrollTop = 0;
}

/** @type {(timeline: Timeline, moment: Moment, mayScroll: boolean) => void} */
export function showEvents(timeline, moment, mayScroll) {
  const { turn, event: current } = moment;
  const hasRow = turn === listed.turn && current <= listed.last && (current > listed.first || listed.first === 0);
  if (!hasRow) listEvents(timeline, moment);
  for (const row of byId("events").querySelectorAll("button")) {
    const isCurrent = Number(row.value) === current;
    row.classList.toggle("coming", Number(row.value) > current);
    row.ariaCurrent = isCurrent ? "step" : null;
    if (isCurrent && mayScroll) reveal(byId("events"), row);
  }
}

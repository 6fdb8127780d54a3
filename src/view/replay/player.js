// The controls: buttons, keys, the scrubber and the address.

import { readAddress, setAddress } from "./address.js";
import { byId } from "./dom.js";
import { beats, Timeline } from "./model.js";
import { showEvents, showSeats, spotlightSeat } from "./panels.js";
import { Stage } from "./stage.js";

/** @import { Frame, Moment, Point } from "./model.js" */

/** Milliseconds, at normal speed. */
const BEAT = 320;
const LONGEST_STEP = 1600;

const timeline = new Timeline(JSON.parse(byId("script").textContent ?? ""));
const stage = new Stage(timeline.script.geometry);
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));

let now = timeline.moment(0);
/** The timer of the next beat, while playing. */
let playing = 0;
/** The cell that a zoomed board keeps in view. @type {Point | undefined} */
let followed;

const endsTurn = () => now.event === timeline.length(now.turn);
const isOver = () => now.turn === timeline.last && endsTurn();
const link = () => `#turn=${now.turn}${endsTurn() ? "" : `&event=${now.event}`}`;
/** The same picture as now, as a moment of the turn that the next event is in. */
const upcoming = () => (endsTurn() && !isOver() ? timeline.moment(now.turn + 1, 0) : now);

/** `isOfEvent` is false for a whole turn, whose last event is no more of note than the others.
 * @type {(moment: Moment, isOfEvent: boolean, isClicked?: boolean) => void} */
function show(moment, isOfEvent, isClicked = false) {
  now = moment;
  const { turn, event } = now;
  const frame = timeline.frame(now);
  const spotlight = isOfEvent ? timeline.spotlight(now, frame) : {};
  stage.draw(frame, spotlight);
  followed = spotlight.cell ?? (isOfEvent ? followed : undefined) ?? firstSeatOnBoard(frame);
  if (followed) stage.follow(followed);
  showSeats(timeline, frame, timeline.frame(timeline.moment(turn, 0)));
  if (isOfEvent && !playing) spotlightSeat(timeline.events(turn, Math.max(0, event - 1), event)[0]?.id ?? null);
  showEvents(timeline, now, !isClicked);

  const { round } = timeline.turns[turn];
  const turns = timeline.last - Number(timeline.turns[timeline.last].round === null);
  const inRound = round === turn ? "" : `, round ${round}`;
  const label = turn === 0 ? "Start" : round === null ? "After the last turn" : `Turn ${turn} of ${turns}${inRound}`;
  byId("link").textContent = label;
  byId("link").setAttribute("href", link());
  byId("ending").textContent = isOver() ? timeline.script.ending : "";
  scrubber.value = String(turn);
  scrubber.setAttribute("aria-valuetext", label);
  for (const step of ["turn", "event"]) {
    byId(`previous-${step}`).setAttribute("aria-disabled", String(turn === 0));
    byId(`next-${step}`).setAttribute("aria-disabled", String(isOver()));
  }
  setAddress(playing ? `#turn=${turn}` : link());
}

/** @param {Frame} frame */
function firstSeatOnBoard(frame) {
  const seated = [...frame.pieces.values()].filter((piece) => piece.seat !== null && piece.at);
  return seated.sort((a, b) => Number(a.seat) - Number(b.seat))[0]?.at ?? undefined;
}

/** Goes on by up to so many events, within one turn. Returns how long it takes to watch. @param {number} count */
function forward(count) {
  const from = upcoming();
  const all = beats(timeline.events(from.turn, from.event, from.event + count));
  const duration = Math.min(BEAT * Math.max(1, all.length), LONGEST_STEP) / Number(speed.value);
  show(timeline.moment(from.turn, from.event + count), count !== Infinity);
  stage.animate(timeline.frame(from), all, duration);
  return duration;
}

function playBeat() {
  if (isOver()) return pause();
  const { turn, event } = upcoming();
  playing = setTimeout(playBeat, forward(beats(timeline.events(turn, event))[0]?.length ?? 0));
}

function pause() {
  if (!playing) return;
  clearTimeout(playing);
  playing = 0;
  byId("play").textContent = "Play";
  setAddress(link());
}

function togglePlay() {
  if (playing) return pause();
  if (isOver()) show(timeline.moment(0), false);
  byId("play").textContent = "Pause";
  playBeat();
}

/** @type {(turn: number, event?: number, isClicked?: boolean) => void} */
function seek(turn, event, isClicked) {
  pause();
  show(timeline.moment(turn, event), event !== undefined, isClicked);
}

/** @param {number} count */
function step(count) {
  pause();
  forward(count);
}

/** @param {number} factor */
function zoom(factor) {
  stage.zoomBy(factor);
  if (followed) stage.follow(followed);
}

function followAddress() {
  const { turn, event, compact } = readAddress();
  document.body.classList.toggle("compact", compact);
  seek(turn, event);
}

/** Each command's button, if it has one, and its keys. @type {[string | null, string[], () => void][]} */
const COMMANDS = [
  ["play", [" "], togglePlay],
  ["previous-turn", ["ArrowLeft"], () => seek(now.turn - 1)],
  ["next-turn", ["ArrowRight"], () => step(Infinity)],
  ["previous-event", ["ArrowUp"], () => (now.event > 1 ? seek(now.turn, now.event - 1) : seek(now.turn - 1, Infinity))],
  ["next-event", ["ArrowDown"], () => step(1)],
  ["zoom-in", ["+", "="], () => zoom(2)],
  ["zoom-out", ["-"], () => zoom(0.5)],
  [null, ["Home"], () => seek(0)],
  [null, ["End"], () => seek(timeline.last)],
];

for (const [button, , command] of COMMANDS) {
  if (button) byId(button).addEventListener("click", command);
}
/** With Shift, the arrows pan. @type {Record<string, [number, number] | undefined>} */
const PANS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// Space always plays, so Enter is what presses a button. Only the speeds keep Up and Down for themselves.
addEventListener("keydown", (event) => {
  const command = COMMANDS.find(([, keys]) => keys.includes(event.key));
  const choosesSpeed = event.target === speed && ["ArrowUp", "ArrowDown"].includes(event.key);
  if (!command || event.ctrlKey || event.altKey || event.metaKey || choosesSpeed) return;
  event.preventDefault();
  const pan = event.shiftKey && PANS[event.key];
  if (pan) stage.pan(...pan);
  else command[2]();
});
addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
// Pausing at the press keeps the row there for the release.
byId("events").addEventListener("pointerdown", pause);
byId("events").addEventListener("click", ({ target }) => {
  const row = target instanceof Element && target.closest("button");
  if (row) seek(now.turn, Number(row.value), true);
});
scrubber.max = String(timeline.last);
scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
addEventListener("hashchange", followAddress);
followAddress();

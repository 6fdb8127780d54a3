// The controls: buttons, keys, the scrubber and the address.

import { byId } from "./dom.js";
import { beats, Timeline } from "./model.js";
import { showEvents, showSeats } from "./panels.js";
import { Stage } from "./stage.js";

/** @import { Moment } from "./model.js" */

/** Milliseconds, at normal speed. */
const BEAT = 320;
const LONGEST_STEP = 1600;

const timeline = new Timeline(JSON.parse(byId("script").textContent ?? ""));
const stage = new Stage();
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));

let now = timeline.moment(0);
/** The timer of the next beat, while playing. */
let playing = 0;
let addressTimer = 0;

const endsTurn = () => now.event === timeline.length(now.turn);
const isOver = () => now.turn === timeline.last && endsTurn();
/** The same picture as now, as a moment of the turn that the next event is in. */
const upcoming = () => (endsTurn() && !isOver() ? timeline.moment(now.turn + 1, 0) : now);

/** @param {Moment} moment */
function show(moment) {
  now = moment;
  const { turn, event } = now;
  const frame = timeline.frame(now);
  const [latest] = timeline.events(turn, Math.max(0, event - 1), event);
  stage.draw(frame, endsTurn() ? undefined : latest);
  stage.follow(endsTurn() ? firstSeat() : (latest?.id ?? firstSeat()));
  showSeats(timeline, frame, timeline.frame(timeline.moment(turn, 0)));
  showEvents(timeline, now);

  const { round } = timeline.turns[turn];
  const turns = timeline.last - Number(timeline.turns[timeline.last].round === null);
  const inRound = round === turn ? "" : `, round ${round}`;
  const label = turn === 0 ? "Start" : round === null ? "After the last turn" : `Turn ${turn} of ${turns}${inRound}`;
  byId("link").textContent = label;
  byId("link").setAttribute("href", `#turn=${turn}${endsTurn() ? "" : `&event=${event}`}`);
  byId("ending").textContent = isOver() ? (timeline.script.ending ?? "cut short by an error") : "";
  scrubber.value = String(turn);
  scrubber.setAttribute("aria-valuetext", label);
  for (const step of ["turn", "event"]) {
    byId(`previous-${step}`).setAttribute("aria-disabled", String(turn === 0));
    byId(`next-${step}`).setAttribute("aria-disabled", String(isOver()));
  }
  // Browsers refuse an address that changes too often.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", byId("link").getAttribute("href")), 400);
}

function firstSeat() {
  return timeline.script.pieces.find((piece) => piece.seat === 0)?.id ?? 0;
}

/** Goes on by up to so many events, within one turn. Returns how long it takes to watch. @param {number} count */
function forward(count) {
  const from = upcoming();
  const all = beats(timeline.events(from.turn, from.event, from.event + count));
  const duration = Math.min(BEAT * Math.max(1, all.length), LONGEST_STEP) / Number(speed.value);
  show(timeline.moment(from.turn, from.event + count));
  stage.animate(timeline.frame(from), all, duration);
  return duration;
}

function playBeat() {
  if (isOver()) return pause();
  const { turn, event } = upcoming();
  playing = setTimeout(playBeat, forward(beats(timeline.events(turn, event))[0]?.length ?? 0));
}

function pause() {
  clearTimeout(playing);
  playing = 0;
  byId("play").textContent = "Play";
}

function togglePlay() {
  if (playing) return pause();
  if (isOver()) show(timeline.moment(0));
  byId("play").textContent = "Pause";
  playBeat();
}

/** @type {(turn: number, event?: number) => void} */
function seek(turn, event) {
  pause();
  show(timeline.moment(turn, event));
}

/** @param {number} count */
function step(count) {
  pause();
  forward(count);
}

/** @param {number} factor */
function zoom(factor) {
  stage.zoomBy(factor);
  stage.follow(firstSeat());
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [turn, event] = ["turn", "event"].map((name) => Number.parseInt(address.get(name) ?? "", 10));
  seek(turn || 0, Number.isNaN(event) ? undefined : event);
}

/** Each command's button, if it has one, and its keys. @type {[string | null, string[], () => void][]} */
const COMMANDS = [
  ["play", [" "], togglePlay],
  ["previous-turn", ["ArrowLeft"], () => seek(now.turn - 1)],
  ["next-turn", ["ArrowRight"], () => step(Infinity)],
  ["previous-event", ["ArrowUp"], () => (now.event > 1 ? seek(now.turn, now.event - 1) : seek(now.turn - 1))],
  ["next-event", ["ArrowDown"], () => step(1)],
  ["zoom-in", ["+", "="], () => zoom(2)],
  ["zoom-out", ["-"], () => zoom(0.5)],
  [null, ["Home"], () => seek(0)],
  [null, ["End"], () => seek(timeline.last)],
];

for (const [button, , command] of COMMANDS) {
  if (button) byId(button).addEventListener("click", command);
}
addEventListener("keydown", (event) => {
  const command = COMMANDS.find(([, keys]) => keys.includes(event.key));
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!command || event.ctrlKey || event.altKey || event.metaKey || event.target === speed || pressesButton) return;
  event.preventDefault();
  command[2]();
});
byId("events").addEventListener("click", ({ target }) => {
  const row = target instanceof Element && target.closest("button");
  if (row) seek(now.turn, Number(row.value));
});
scrubber.max = String(timeline.last);
scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
addEventListener("hashchange", followAddress);
followAddress();

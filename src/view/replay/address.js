// Keeps the page's address at the moment on screen, so that a reload or a copied link comes back to it.

/** Browsers refuse more than 100 changes in 30 seconds. This allows a burst, and then one change in so many milliseconds. */
const LONGEST_BURST = 12;
const CHANGE_EVERY = 350;

let changesLeft = LONGEST_BURST;
/** Empty once it is written, so that it cannot undo what a reader then types. */
let wantedHash = "";

function catchUp() {
  // A page in a frame has no address of its own to show.
  if (changesLeft === 0 || !wantedHash || window.top !== window) return;
  changesLeft--;
  history.replaceState(null, "", wantedHash);
  wantedHash = "";
}

setInterval(() => {
  changesLeft = Math.min(changesLeft + 1, LONGEST_BURST);
  catchUp();
}, CHANGE_EVERY);

/** @param {string} hash */
export function setAddress(hash) {
  wantedHash = hash === location.hash ? "" : hash;
  catchUp();
}

/** `event` is undefined for the end of the turn. `compact` leaves only the board, the controls and the events. */
export function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [turn, event] = ["turn", "event"].map((name) => Number.parseInt(address.get(name) ?? "", 10));
  return { turn: turn || 0, event: Number.isNaN(event) ? undefined : event, compact: address.has("compact") };
}

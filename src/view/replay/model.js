// The game at any moment, got by applying recorded effects. `script.rs` writes these types.

/**
 * @typedef {[number, number]} Point
 * @typedef {Record<string, string>} Vars
 * @typedef {{id: number, name: string, seat: number | null, at: Point | null, facing: string | null, vars: Vars,
 *   glyph: number, bodyTurns: boolean, program?: string[], playing?: number, isActing?: boolean}} Piece
 *   `playing` is the last action that it has played in this round, and `isActing` whether that was in this turn.
 * @typedef {{do: "glide", to: Point} | {do: "leap", from: Point | null, to: Point | null, way: string | null}
 *   | {do: "bump", way: string} | {do: "face", to: string} | {do: "remove", from: Point | null} | {do: "spawn", piece: Piece}
 *   | {do: "paint", at: Point, glyph: number | null}
 *   | {do: "set", name: string, to: string, look?: Pick<Piece, "glyph" | "bodyTurns">}
 *   | {do: "beam", path: string, to: Point, hits: number[]} | {do: "program", moves: string}
 *   | {do: "play", action: string} | {do: "say"}} Effect
 * @typedef {{rows: Point[], step: number}} Geometry The centre of each row's first cell, and the way to the next.
 * @typedef {{pieces: Piece[], vars: Vars, cells: [Point, number | null][], phases: string[], ending: string,
 *   geometry: Geometry, happenings: (Effect & {text: string})[],
 *   turns: {round: number | null, events: [number, number | null, number][]}[]}} Script
 * @typedef {Effect & {text: string, phase: string, id: number | null}} GameEvent
 * @typedef {{beam?: GameEvent & {do: "beam"}, exit?: Point, cell?: Point}} Spotlight What shows an event on the board:
 *   the beam that it is or that caused it, where its piece left the board, and the cell to keep in view.
 * @typedef {{turn: number, event: number}} Moment After so many events of a turn. Turn 0 is the start.
 * @typedef {{pieces: Map<number, Piece>, cells: Map<string, number | null>, vars: Vars}} Frame
 *   Its values are replaced and never changed, so copies share them.
 */

/** Frames are kept at least this many events apart, so that no seek replays the whole game. */
const KEPT_EVERY = 256;
/** An event's cause is looked for among so many before it. */
const LOOKED_BACK = 200;

/** @type {(frame: Frame) => Frame} */
export const copy = ({ pieces, cells, vars }) => ({ pieces: new Map(pieces), cells: new Map(cells), vars });

/** @type {(frame: Frame, event: GameEvent) => void} */
export function apply(frame, event) {
  const piece = event.id === null ? undefined : frame.pieces.get(event.id);
  /** @param {Partial<Piece>} changes */
  const change = (changes) => piece && frame.pieces.set(piece.id, { ...piece, ...changes });
  switch (event.do) {
    case "glide":
    case "leap":
      change({ at: event.to });
      break;
    case "face":
      change({ facing: event.to });
      break;
    case "remove":
      if (piece) frame.pieces.delete(piece.id);
      break;
    case "spawn":
      frame.pieces.set(event.piece.id, event.piece);
      break;
    case "paint":
      frame.cells.set(String(event.at), event.glyph);
      break;
    case "set":
      if (piece) change({ vars: { ...piece.vars, [event.name]: event.to }, ...event.look });
      else if (event.id === null) frame.vars = { ...frame.vars, [event.name]: event.to };
      break;
    case "program":
      change({ program: event.moves.split(" "), playing: -1 });
      break;
    case "play": {
      const playing = piece?.program?.indexOf(event.action, (piece.playing ?? -1) + 1) ?? -1;
      if (playing >= 0) change({ playing, isActing: true });
      else if (!piece?.program?.includes(event.action)) change({ program: [event.action], playing: 0, isActing: true });
    }
  }
}

export class Timeline {
  /** @param {Script} script */
  constructor(script) {
    this.script = script;
    this.turns = [{ round: 0, events: [] }, ...script.turns];
    this.last = script.turns.length;
    /** Every piece that is ever in the game, as it first appears. */
    this.cast = new Map(script.pieces.map((piece) => [piece.id, piece]));
    const cells = new Map(script.cells.map(([at, glyph]) => [String(at), glyph]));
    const frame = { pieces: new Map(this.cast), cells, vars: script.vars };
    /** Frames at the ends of some turns. */
    this.kept = new Map([[0, copy(frame)]]);
    for (let turn = 1, since = 0; turn <= this.last; turn++) {
      this.advance(frame, turn, Infinity);
      since += 1 + this.length(turn);
      if (since < KEPT_EVERY + frame.pieces.size + frame.cells.size) continue;
      this.kept.set(turn, copy(frame));
      since = 0;
    }
    for (const happening of script.happenings) {
      if (happening.do === "spawn") this.cast.set(happening.piece.id, happening.piece);
    }
  }

  /** @param {number} turn */
  length(turn) {
    return this.turns[turn].events.length;
  }

  /** @type {(turn: number, from?: number, to?: number) => GameEvent[]} */
  events(turn, from = 0, to = Infinity) {
    const { happenings, phases } = this.script;
    const events = this.turns[turn].events.slice(from, to);
    return events.map(([phase, id, happening]) => ({ ...happenings[happening], phase: phases[phase], id }));
  }

  /** The nearest moment that the game has. @type {(turn: number, event?: number) => Moment} */
  moment(turn, event = Infinity) {
    turn = Math.max(0, Math.min(turn, this.last));
    return { turn, event: Math.max(0, Math.min(event, this.length(turn))) };
  }

  /** @type {(moment: Moment) => Frame} */
  frame({ turn, event }) {
    let reached = Math.max(0, turn - 1);
    while (!this.kept.has(reached)) reached--;
    const frame = copy(/** @type {Frame} */ (this.kept.get(reached)));
    while (++reached <= turn) this.advance(frame, reached, reached < turn ? Infinity : event);
    return frame;
  }

  /** For the last event before a moment, which made `frame`. @type {(moment: Moment, frame: Frame) => Spotlight} */
  spotlight({ turn, event }, frame) {
    const latestFirst = this.events(turn, Math.max(0, event - LOOKED_BACK), event).reverse();
    const [latest] = latestFirst;
    if (!latest) return {};
    if (latest.do === "beam") return { beam: latest, cell: latest.to };
    if (latest.do === "paint") return { cell: latest.at };
    const { id } = latest;
    if (id === null) return {};
    const endOfPhase = latestFirst.findIndex((it) => it.phase !== latest.phase);
    const inPhase = endOfPhase < 0 ? latestFirst : latestFirst.slice(0, endOfPhase);
    const beam = inPhase.filter((it) => it.do === "beam").find((it) => it.hits.includes(id));
    const at = frame.pieces.get(id)?.at;
    if (at) return { beam, cell: at };
    const departures = latestFirst.filter((it) => it.do === "leap" || it.do === "remove");
    const exit = departures.find((it) => it.id === id && it.from)?.from ?? undefined;
    return { beam, exit, cell: exit };
  }

  /** Applies the first events of a turn. @type {(frame: Frame, turn: number, count: number) => void} */
  advance(frame, turn, count) {
    const isNewRound = this.turns[turn].round !== this.turns[turn - 1].round;
    for (const piece of frame.pieces.values()) {
      if (!piece.program) continue;
      frame.pieces.set(piece.id, { ...piece, isActing: false, program: isNewRound ? undefined : piece.program });
    }
    for (const event of this.events(turn, 0, count)) apply(frame, event);
  }
}

/** @type {(event: GameEvent) => boolean} */
const movesPiece = (event) => ["glide", "leap", "bump", "face", "remove", "spawn"].includes(event.do);

/**
 * Parts events into beats, each shown at once: a beat stays in one phase and one action, and moves no piece twice.
 * @type {(events: GameEvent[]) => GameEvent[][]}
 */
export function beats(events) {
  /** @type {GameEvent[][]} */
  const all = [];
  const moved = new Set();
  let phaseShown = null;
  for (const event of events) {
    const isNew = event.phase !== phaseShown || event.do === "play" || (movesPiece(event) && moved.has(event.id));
    if (all.length === 0 || (phaseShown !== null && isNew)) {
      all.push([]);
      moved.clear();
      phaseShown = null;
    }
    all[all.length - 1].push(event);
    if (movesPiece(event)) moved.add(event.id);
    if (movesPiece(event) || event.do === "beam" || event.do === "paint") phaseShown = event.phase;
  }
  return all;
}

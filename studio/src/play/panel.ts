// The table: the board, and what a person needs to play on it. An exported game is this panel and little else.

import type { Core } from "../core/client.ts";
import type { Look, Point, Rounds, Sitting } from "../core/protocol.ts";
import type { Game, ShownGame } from "../core/shown-game.ts";
import { ARROWS, BoardView, type Mark, samePoint } from "../ui/board-view.ts";
import { button, capitalised, type Child, html, note, redraw, row } from "../ui/dom.ts";
import { ask, complain, problemList, prose } from "../ui/messages.ts";
import { replayFrame } from "../ui/replay-frame.ts";
import { Signal } from "../ui/signal.ts";
import { actionOfKey, decisionControls } from "./decision.ts";
import { Draft } from "./draft.ts";
import { followGestures } from "./gestures.ts";
import { Match, type Progress } from "./match.ts";
import { standings } from "./standings.ts";

/** Milliseconds for a turn that a person only watches, and for the pieces of their own move to get there. */
const WATCHED_TURN = 420;
const OWN_TURN = 110;
/** Where more cells than this can be picked, marks on them would only hide the board. */
const MOST_MARKED = 30;
const MOST_LOGGED_TURNS = 12;

export class PlayPanel {
  readonly element = html("div", { class: "play" });
  readonly progressed = new Signal<[Progress]>();
  private readonly board = new BoardView("The board", true);
  private readonly heading = html("div", { class: "play-heading" });
  private readonly status = html("div", { class: "play-status", role: "status" });
  private readonly decision = html("div", { class: "decision" });
  private readonly tools = html("div", { class: "row play-tools" });
  private readonly seats = html("div", { class: "seats" });
  private readonly log = html("ol", { class: "log" });
  private match?: Match;
  private draft?: Draft;
  private cursor?: Point;
  private remark = "";
  /** The seat whose hand has been asked for, where people share the screen. */
  private uncovered?: number;
  /** What was pressed while the last move was being played. */
  private waitingInput: (() => void)[] = [];

  /** `keep` offers to save the game as a test. */
  constructor(
    private readonly core: Core,
    private readonly shown: ShownGame,
    private readonly saved: Progress,
    closing: AbortSignal,
    private readonly keep?: (sitting: Sitting) => void,
  ) {
    const log = html("details", {}, html("summary", {}, "What happened"), this.log);
    const middle = html("div", {}, this.heading, this.board.element, this.status, this.decision, this.tools);
    this.element.append(html("div", { class: "table" }, middle, html("aside", {}, this.seats, log)));
    shown.changed.listen(() => this.takeUp(shown.game));
    addEventListener("keydown", (event) => this.onKey(event), { signal: closing });
    // After a click, the keys still go to the game.
    this.element.addEventListener("click", (event) => {
      const isButton = event.target instanceof Element && event.target.closest("button");
      if (event.detail > 0 && isButton) this.focus();
    });
    followGestures(this.board, {
      tap: (at) => this.whenReady(() => this.pick(at)),
      swipe: (key, from, to) => this.whenReady(() => this.swipe(key, from, to)),
    });
  }

  focus() {
    this.board.element.focus({ preventScroll: true });
  }

  /** Puts a game that was found elsewhere on the table. */
  load(game: Game, rounds: Rounds) {
    this.log.replaceChildren();
    void this.match?.goTo(rounds, game);
    this.shown.select(game.selection);
  }

  /** After an edit of the rules the same moves are played again. Another board starts afresh. */
  private takeUp(game?: Game) {
    const { match } = this;
    if (!game || game === match?.game) return;
    if (!match) {
      this.match = new Match(this.core, game, this.saved, (look, isCurrent) => this.showTurns(look, isCurrent));
      this.match.changed.listen(() => this.onChange());
      return void this.match.resume();
    }
    const isSameStart = startOf(game) === startOf(match.game);
    if (!isSameStart) {
      this.waitingInput = [];
      this.log.replaceChildren();
    }
    void match.goTo(isSameStart ? match.progress.rounds : null, game);
  }

  private async showTurns({ turns, position, offer, ending }: Look, isCurrent: () => boolean) {
    if (this.sharesSecrets()) {
      this.element.classList.add("covered");
      return this.board.draw(position.figure);
    }
    const isWatched = turns.length > 1 || (turns.length > 0 && !offer && !ending);
    for (const { turn, events, figure } of turns) {
      if (!isCurrent()) return;
      const lines = events.map((event) => html("div", {}, event));
      this.log.prepend(html("li", {}, html("b", {}, `Turn ${turn}`), ...lines));
      this.log.children[MOST_LOGGED_TURNS]?.remove();
      this.board.mark([]);
      this.board.draw(figure, isWatched ? WATCHED_TURN * 0.7 : OWN_TURN);
      if (isWatched && this.waitingInput.length === 0) await new Promise((done) => setTimeout(done, WATCHED_TURN));
    }
    if (isCurrent()) this.board.draw(position.figure);
  }

  private onChange() {
    const { match } = this;
    if (!match) return;
    const offer = match.look?.offer;
    if (offer !== this.draft?.offer) [this.draft, this.uncovered] = [offer ? new Draft(offer) : undefined, undefined];
    if (!match.isBusy) this.remark = "";
    this.progressed.emit(match.progress);
    this.render();
    while (!match.isBusy && this.waitingInput.length > 0) this.waitingInput.shift()?.();
  }

  private whenReady(input: () => void) {
    if (this.match?.isBusy && this.match.people().length > 0) this.waitingInput.push(input);
    else input();
  }

  private onKey(event: KeyboardEvent) {
    const target = event.composedPath()[0];
    const isWithin = (selector: string) => target instanceof Element && target.closest(selector);
    const isForControl =
      isWithin("input, select, dialog, .cm-editor") ||
      (isWithin("button, a, summary") && [" ", "Enter"].includes(event.key));
    if (event.defaultPrevented || isForControl || event.altKey || !this.element.offsetParent) return;
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand && event.key !== "z") return;
    const key = isCommand ? "Backspace" : event.key;
    const isBound = this.draft && actionOfKey(this.draft.offer, key);
    if (!isBound && !ARROWS[key] && !["Backspace", "Enter", "Escape", "?"].includes(key)) return;
    event.preventDefault();
    this.whenReady(() => this.press(key, event.shiftKey));
  }

  private press(key: string, hasShift: boolean) {
    const { draft } = this;
    const arrow = ARROWS[key];
    const action = draft && !(arrow && hasShift) && actionOfKey(draft.offer, key);
    if (action) this.edit(() => this.chooseAction(draft, action));
    else if (arrow) this.moveCursor(arrow[1]);
    else if (key === "Backspace") this.undo();
    else if (key === "Escape") this.edit(() => draft?.forgetPicks());
    else if (key === "?") void this.hint();
    else if (key === "Enter") this.enter();
  }

  /** An action that wants a cell takes the one under the cursor. */
  private chooseAction(draft: Draft, action: string) {
    if (!draft.chooseAction(action)) this.remark = `\`${action}\` cannot be played now.`;
    else if (draft.action && this.cursor && draft.canPick(this.cursor)) draft.pick(this.cursor);
  }

  private enter() {
    if (this.nextLevel()) this.goOn();
    else if (this.isCovered()) this.uncover();
    else if (this.draft?.isFull()) this.confirm();
    else if (this.cursor) this.pick(this.cursor);
    else this.moveCursor([0, 0]);
  }

  private moveCursor(step: Point) {
    const [first] = this.draft?.pickable() ?? [];
    if (!first) return;
    const at = (this.cursor = this.cursor ? this.board.moved(this.cursor, step) : first);
    this.remark = `Cell [${at}]`;
    this.render();
  }

  private pick(at: Point) {
    if (!this.draft?.offer.legal.some(({ cells }) => cells.length > 0)) return;
    const named = this.draft.canPick(at) ? at : this.cellOfPieceAt(at);
    this.edit(() => this.draft?.pick(named) || (this.remark = `No move begins at [${at}].`));
  }

  /** Moves name a piece that covers several cells by one of them. */
  private cellOfPieceAt(at: Point) {
    return this.match?.look?.position.bodies.find(([part]) => samePoint(part, at))?.[1] ?? at;
  }

  /** A swipe from a piece that can be picked is a move of that piece. */
  private swipe(key: string, from?: Point, to?: Point) {
    const { draft } = this;
    if (!draft) return;
    if (from && draft.offer.legal.some(({ cells }) => cells.length > 0)) {
      draft.forgetPicks();
      this.pick(from);
      if (draft.cells.length === 0) return;
    }
    if (actionOfKey(draft.offer, key)) this.press(key, false);
    else if (from && to) {
      const [x, y] = this.cellOfPieceAt(from);
      this.pick([x + to[0] - from[0], y + to[1] - from[1]]);
    }
  }

  private edit(change: () => unknown) {
    if (!this.draft || this.match?.isBusy || this.isCovered()) return;
    this.remark = "";
    change();
    if (this.draft.isFull() && !this.draft.needsConfirming()) this.confirm();
    else this.render();
  }

  private confirm() {
    const { draft, match } = this;
    if (!draft || !match || match.isBusy) return;
    void match.submit(draft.offer.seat, draft.text());
    if (!draft.needsConfirming()) draft.moves = [];
  }

  private undo() {
    if (!this.match?.isBusy && this.draft?.takeBack()) return this.render();
    this.log.replaceChildren();
    void this.match?.undo();
  }

  private async hint() {
    const { draft, match } = this;
    if (!draft || !match || match.isBusy) return;
    this.edit(() => (this.remark = "Thinking…"));
    const hint = await this.core.call(match.game.files, "hint", { sitting: match.sitting() }).catch(complain);
    if (draft !== this.draft) return;
    this.edit(() => {
      if (!hint) return;
      draft.adopt(hint);
      this.remark = `The search bot would play \`${draft.hinted?.text ?? draft.text()}\`.`;
    });
  }

  private async watch({ game }: Match, sitting: Sitting) {
    const page = await this.core.call(game.files, "replay", { sitting });
    await ask("Replay", [replayFrame(page, "Replay")], [], "wide");
  }

  /** The number of the level to go on to, once a person has won this one. */
  private nextLevel() {
    const people = this.match?.people() ?? [];
    if (!this.match?.look?.ending?.winners.some((seat) => people.includes(seat))) return undefined;
    const { level, levels } = this.match.game;
    return level < levels.length ? level + 1 : undefined;
  }

  private goOn() {
    const level = this.nextLevel();
    if (level) this.shown.selectLevel(level);
  }

  /** Where people share the screen, what one seat alone may see is covered until that seat asks for it. */
  private isCovered() {
    const offer = this.draft?.offer;
    if (!offer || (this.match?.people().length ?? 0) < 2) return false;
    return (offer.deck || offer.numbers.length > 0 || this.sharesSecrets()) && this.uncovered !== offer.seat;
  }

  private sharesSecrets() {
    const look = this.match?.look;
    return Boolean(look?.hasSecrets && !look.ending && (this.match?.people().length ?? 0) > 1);
  }

  private uncover() {
    this.uncovered = this.draft?.offer.seat;
    this.render();
  }

  private render() {
    const { match, draft } = this;
    if (!match) return;
    const { game } = match;
    const level = game.levels.length > 1 && html("small", {}, `Level ${game.level} of ${game.levels.length}`);
    redraw(this.heading, html("h2", {}, game.boardName ?? game.name, " ", level), note(game.boardAbout ?? game.about));
    redraw(this.status, ...this.statusOf(match));
    this.element.classList.toggle("covered", this.sharesSecrets() && (!draft || this.isCovered()));
    this.element.ariaBusy = String(match.isBusy);
    const controls = this.isCovered()
      ? [button(`Show what seat ${draft?.offer.seat} sees`, () => this.uncover(), { class: "primary" })]
      : draft &&
        decisionControls(
          draft,
          (change) => this.whenReady(() => this.draft === draft && this.edit(change)),
          () => this.confirm(),
          (action) => this.whenReady(() => this.edit(() => this.draft && this.chooseAction(this.draft, action))),
        );
    redraw(this.decision, ...(controls ?? []));
    redraw(this.tools, ...this.toolsOf(match));
    // A list that is open must stay, while bots play on.
    if (!match.isBusy || !this.seats.contains(document.activeElement)) redraw(this.seats, ...standings(match));
    this.markBoard(match);
  }

  private markBoard({ look, isBusy }: Match) {
    const { draft, cursor } = this;
    if (!draft || isBusy) return this.board.mark([]);
    const all = (cells: (Point | null | undefined)[], look: Mark[1]) =>
      cells.flatMap((at): Mark[] => (at ? [[at, look]] : []));
    const [own, pickable] = [look?.position.seats[draft.offer.seat]?.at, draft.pickable()];
    this.board.mark([
      ...all(look && look.position.seats.length > 1 ? [own] : [], "own"),
      ...all(pickable.length > MOST_MARKED ? [] : pickable, "offered"),
      ...all(draft.cells, "picked"),
      ...all(draft.hinted?.cells ?? [], "hinted"),
      ...all([cursor], "cursor"),
    ]);
    const followed = cursor ?? own;
    if (followed) this.board.keepInView(followed);
    const takesSwipes =
      !draft.needsConfirming() &&
      (Boolean(actionOfKey(draft.offer, "ArrowUp")) || draft.offer.legal.some(({ cells }) => cells.length > 1));
    this.board.element.style.setProperty("--touch-action", takesSwipes ? "pinch-zoom" : "manipulation");
  }

  private statusOf({ look, problems, isBusy, game }: Match): Child[] {
    if (problems.length > 0) return [problemList(problems)];
    if (!look) return [note("Setting up…")];
    const refusal = look.refusal && note("Later moves are left off: ", ...prose(look.refusal), ".");
    if (look.ending) {
      const next = this.nextLevel() && button("Next level", () => this.goOn(), { class: "primary" });
      return [row(html("strong", { class: "ending" }, capitalised(look.ending.text)), next || false), refusal];
    }
    const mover = look.offer && !isBusy ? `Seat ${look.offer.seat} to play` : "Playing";
    const turn = `Turn ${look.position.turn + 1}`;
    const words = game.seats > 1 ? `${turn} · ${mover}` : turn;
    return [row(html("strong", {}, words), html("span", {}, ...prose(this.remark))), refusal];
  }

  private toolsOf(match: Match): Child[] {
    const { look, isBusy } = match;
    const isBotsTurn = look && !look.offer && !look.ending;
    const soFar = () => ({ ...match.sitting(), rounds: match.look?.rounds ?? [], programs: {} });
    const restart = () => {
      this.waitingInput = [];
      this.log.replaceChildren();
      void match.goTo([]);
    };
    return [
      button("Undo", () => this.undo(), {
        title: "Backspace",
        disabled: !match.canUndo() && !this.draft?.moves.length,
      }),
      button("Hint", () => this.hint(), { title: "?", disabled: !this.draft }),
      button("Restart", restart),
      isBotsTurn && (isBusy ? button("Pause", () => (match.isPaused = true)) : button("Go on", () => match.resume())),
      button("Replay", () => this.watch(match, soFar()).catch(complain), { disabled: !look || this.sharesSecrets() }),
      this.keep && button("Keep as a test", () => this.keep?.(soFar()), { disabled: !look }),
    ];
  }
}

/** Two games with the same start can be given the same moves. */
function startOf({ files, board, level, seed, seats, selection }: Game) {
  const texts = [board, selection.scenario].map((path) => path && files.get(path));
  return JSON.stringify([board, level, seed, seats, texts]);
}

// A program while it is being put together. The core says what is legal, and checks the result.

import type { Hint, Move, Offer, Point } from "../core/protocol.ts";
import { samePoint } from "../ui/board-view.ts";

export class Draft {
  /** The registers that are filled. */
  moves: Move[] = [];
  /** The dealt numbers, register by register. */
  numbers: number[];
  answers = new Map<string, string>();
  /** What has been said of the next move, while that leaves more than one. */
  action?: string;
  cells: Point[] = [];
  hinted?: Move;

  constructor(readonly offer: Offer) {
    this.numbers = [...offer.numbers];
  }

  /** Whether a full program waits to be confirmed, because there may be more to change. */
  needsConfirming() {
    const { registers, locked, questions } = this.offer;
    return registers + locked.length > 1 || questions.length > 0;
  }

  isFull() {
    return this.moves.length >= this.offer.registers;
  }

  /** The moves that can go in the next register, and that begin with the cells that are picked. */
  candidates(action = this.action) {
    if (this.isFull()) return [];
    const isSpare = (move: Move) => !this.offer.deck || !this.moves.includes(move);
    const isBegun = ({ cells }: Move) => this.cells.every((at, index) => cells[index] && samePoint(cells[index], at));
    return this.offer.legal.filter((move) => isSpare(move) && isBegun(move) && (!action || move.action === action));
  }

  /** The cells that can be picked next, each once. */
  pickable(): Point[] {
    const next = this.candidates().flatMap(({ cells }) => cells.slice(this.cells.length, this.cells.length + 1));
    return [...new Map(next.map((at) => [String(at), at])).values()];
  }

  /** The moves that no further cell can tell apart. */
  complete() {
    return this.candidates().filter(({ cells }) => cells.length === this.cells.length);
  }

  /** Whether cells alone tell apart all the moves that name any, so that nobody need choose their action. */
  goesByCells() {
    const named = this.offer.legal.filter(({ cells }) => cells.length > 0).map(({ cells }) => String(cells));
    return named.length > 0 && new Set(named).size === named.length && !this.offer.keys.some(([key]) => key === "up");
  }

  canPick(at: Point) {
    return this.pickable().some((cell) => samePoint(cell, at));
  }

  add(move: Move) {
    if (!this.isFull()) this.moves.push(move);
    this.forgetPicks();
  }

  /** False if the rules allow no such move now. Of several cards with one action, it takes the first. */
  chooseAction(action: string) {
    const moves = this.candidates(action);
    const [first] = moves;
    if (!first) return false;
    this.action = action;
    if (this.offer.deck || moves.length === 1) this.add(first);
    return true;
  }

  /** A cell that cannot come next begins another move, if one begins there. False if none does. */
  pick(at: Point) {
    if (!this.canPick(at)) {
      const wasPicked = this.cells.some((cell) => samePoint(cell, at));
      this.cells = [];
      if (wasPicked) return true;
      if (!this.canPick(at)) this.action = undefined;
      if (!this.canPick(at)) return false;
    }
    this.cells.push(at);
    const [only, ...others] = this.candidates();
    const isWhole = only && others.length === 0 && only.cells.length === this.cells.length;
    if (isWhole) this.add(only);
    return true;
  }

  forgetPicks() {
    this.action = undefined;
    this.cells = [];
  }

  /** Takes back the last thing that was chosen. False if nothing was. */
  takeBack() {
    if (!this.action && this.cells.length === 0) return this.moves.pop() !== undefined;
    this.forgetPicks();
    return true;
  }

  /** Swaps numbers with the register that has this one. */
  giveNumber(register: number, number: number) {
    const holder = this.numbers.indexOf(number);
    this.numbers = this.numbers.with(holder, this.numbers[register] ?? number).with(register, number);
  }

  /** Fills the registers, or where that would play at once, only points the move out. */
  adopt(hint: Hint) {
    this.moves = [];
    this.forgetPicks();
    for (const text of hint.moves) {
      const move = this.candidates().find((candidate) => candidate.text === text);
      if (move && this.needsConfirming()) this.add(move);
      else this.hinted = move;
    }
    if (this.numbers.length === hint.numbers.length) this.numbers = hint.numbers;
    this.answers = new Map(hint.answers);
  }

  /** In the notation of moves. */
  text() {
    const actions = this.moves.map(({ text }, index) =>
      index in this.numbers ? `${text}@${this.numbers[index]}` : text,
    );
    const answers = [...this.answers].map((answer) => answer.join("="));
    return [...actions, ...answers].join(" ") || "-";
  }
}

// One play of the game on show: its moves, who has which seat, and the calls that take it on.

import { type Core, problemsOf } from "../core/client.ts";
import type { Look, Problem, Rounds, Sitting } from "../core/protocol.ts";
import type { Game } from "../core/shown-game.ts";
import { Signal } from "../ui/signal.ts";

export const PERSON = "person";
const USUAL_BOT = "quick";

/** What a reload needs to go on with a game. */
export interface Progress {
  rounds: Rounds | null;
  /** By seat: a bot's name, or `PERSON`. */
  players: string[];
}

export class Match {
  look?: Look;
  problems: Problem[] = [];
  isBusy = false;
  /** Whether bots wait, rather than play the next round. */
  isPaused = false;
  readonly changed = new Signal();
  private programs: Record<number, string> = {};
  /** Counts the times that the game was sent another way, so that work for an earlier way is dropped. */
  private era = 0;

  /** `showTurns` lets a person watch what has happened, and is done when they have. */
  constructor(
    private readonly core: Core,
    public game: Game,
    public progress: Progress,
    private readonly showTurns: (look: Look, isCurrent: () => boolean) => Promise<void>,
  ) {}

  playerOf(seat: number) {
    return this.progress.players[seat] ?? (seat === 0 ? PERSON : USUAL_BOT);
  }

  seats() {
    return Array.from({ length: this.game.seats }, (_, seat) => seat);
  }

  people() {
    return this.seats().filter((seat) => this.playerOf(seat) === PERSON);
  }

  sitting(): Sitting {
    const bots = this.seats()
      .map((seat) => [seat, this.playerOf(seat)])
      .filter(([, player]) => player !== PERSON);
    return {
      selection: this.game.selection,
      rounds: this.progress.rounds,
      bots: Object.fromEntries(bots),
      programs: this.programs,
    };
  }

  /** Takes up the game after these rounds. They are kept even if the rules as they now are forbid some. */
  goTo(rounds: Rounds | null, game = this.game) {
    if (this.core.isSlow) this.core.stop();
    [this.game, this.programs, this.isPaused] = [game, {}, false];
    this.progress = { ...this.progress, rounds };
    return this.proceed(false);
  }

  seat(seat: number, player: string) {
    const players = this.seats().map((own) => (own === seat ? player : this.playerOf(own)));
    this.progress = { ...this.progress, players };
    return this.goTo(this.progress.rounds);
  }

  canUndo() {
    return Object.keys(this.programs).length > 0 || (this.look?.undoTo ?? null) !== null;
  }

  async undo() {
    if (!this.look || !this.canUndo()) return;
    const isMidRound = Object.keys(this.programs).length > 0;
    await this.goTo(isMidRound ? this.look.rounds : this.look.rounds.slice(0, this.look.undoTo ?? 0));
  }

  submit(seat: number, program: string) {
    this.isPaused = false;
    return this.proceed(true, { ...this.programs, [seat]: program });
  }

  resume() {
    this.isPaused = false;
    return this.proceed(false);
  }

  /** Plays rounds until a person must decide. A round that fails leaves the game as it was before that round. */
  private async proceed(playsFirst: boolean, programs = this.programs) {
    const era = ++this.era;
    const isCurrent = () => era === this.era;
    [this.isBusy, this.problems] = [true, []];
    // The first call goes out before the page is redrawn.
    queueMicrotask(() => this.changed.emit());
    try {
      for (let plays = playsFirst; isCurrent(); plays = true, programs = this.programs) {
        const look = await this.step(plays, programs, isCurrent);
        if (!isCurrent()) return;
        await this.showTurns(look, isCurrent);
        if (look.offer || look.ending || this.isPaused) break;
        if (isCurrent()) this.changed.emit();
      }
    } catch (error) {
      if (isCurrent()) this.problems = problemsOf(error);
    }
    if (!isCurrent()) return;
    this.isBusy = false;
    this.changed.emit();
  }

  private async step(plays: boolean, programs: Record<number, string>, isCurrent: () => boolean) {
    const { files } = this.game;
    const since = plays ? this.look?.rounds.length : undefined;
    const sitting = { ...this.sitting(), programs };
    if (plays) {
      sitting.rounds = await this.core.call(files, "playRound", { sitting });
      if (sitting.rounds.length !== since) sitting.programs = {};
    }
    const look = await this.core.call(files, "look", { sitting, since });
    if (isCurrent()) {
      [this.look, this.programs] = [look, sitting.programs];
      this.progress = { ...this.progress, rounds: sitting.rounds };
    }
    return look;
  }
}

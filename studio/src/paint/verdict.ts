import { problemsOf, Stopped } from "../core/client.ts";
import { Latest } from "../core/latest.ts";
import type { Workspace } from "../project/workspace.ts";
import { button, capitalised, html, redraw, row } from "../ui/dom.ts";
import { problemList } from "../ui/messages.ts";

/** For each start, unless more are asked for. */
const USUAL_STEPS = 200_000;

/** In milliseconds. A worker that is stopped may run on for seconds, so searches for each stroke would pile up. */
const PAUSE = 600;

/** Says whether the board on show can be won, and in how many turns. */
export class Verdict {
  readonly element = html("div", { class: "verdict", role: "status" });
  private readonly search: Latest;
  private steps = USUAL_STEPS;

  constructor(workspace: Workspace) {
    const core = workspace.newCore();
    this.search = new Latest(core, async (isCurrent) => {
      const { game, problems } = workspace.shown;
      this.element.className = "verdict";
      if (!game || problems.length > 0) return redraw(this.element, "No game can start on this board yet.");
      if (game.seats === 0) return redraw(this.element, "This game has no seat to win it.");
      redraw(this.element, row("Looking for a win…", this.steps > USUAL_STEPS && button("Cancel", () => core.stop())));
      // A search that was asked for starts at once, so that Cancel always has one to stop.
      if (this.steps === USUAL_STEPS) await new Promise((done) => setTimeout(done, PAUSE));
      if (!isCurrent()) return;
      try {
        const { allWin, isProved, seesSecrets, findings } = await core.call(game.files, "winnable", {
          selection: game.selection,
          steps: this.steps,
        });
        if (!isCurrent()) return;
        this.element.classList.add(allWin ? "good" : isProved ? "bad" : "unknown");
        const lines = findings.map((finding) => html("div", {}, `${capitalised(finding)}.`));
        redraw(
          this.element,
          ...lines,
          seesSecrets && html("div", {}, "The search sees what is hidden from a player."),
          !isProved && button("Search longer", () => this.refresh(this.steps * 10), { class: "link" }),
        );
      } catch (error) {
        if (!isCurrent()) return;
        const retry = button("Search again", () => this.refresh(this.steps), { class: "link" });
        redraw(this.element, error instanceof Stopped ? row("Cancelled.", retry) : problemList(problemsOf(error)));
      }
    });
  }

  refresh(steps = USUAL_STEPS) {
    this.steps = steps;
    void this.search.request();
  }
}

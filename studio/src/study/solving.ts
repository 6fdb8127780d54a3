import type { Rounds } from "../core/protocol.ts";
import type { Game } from "../core/shown-game.ts";
import type { Workspace } from "../project/workspace.ts";
import { button, capitalised, counted, field, html, note, type Option, redraw, row, select } from "../ui/dom.ts";
import { LongJob } from "../ui/long-job.ts";

const EFFORTS: Option[] = [
  ["300000", "300,000 steps"],
  ["3000000", "3 million steps"],
  ["30000000", "30 million steps"],
];

/** Puts a game on the table. */
export type ShowGame = (game: Game, rounds: Rounds) => void;

export function solving(workspace: Workspace, showGame: ShowGame) {
  const core = workspace.newCore();
  const job = new LongJob(core);
  const [effort, seat] = [select(EFFORTS, "3000000"), select([], "")];
  const seatField = field("Seat", seat);
  const start = button("Solve", () => workspace.shown.game && solve(workspace.shown.game), { class: "primary" });

  workspace.shown.changed.listen(() => {
    const seats = workspace.shown.game?.seats ?? 0;
    job.setOutdated(true);
    [seatField.hidden, start.disabled] = [seats < 2, seats === 0];
    if (seat.length !== seats)
      redraw(seat, ...Array.from({ length: seats }, (_, index) => html("option", {}, String(index))));
  });

  function solve(game: Game) {
    job.setOutdated(false);
    return job.run("Solving", async (onProgress) => {
      const call = { selection: game.selection, seat: Number(seat.value), steps: Number(effort.value) };
      const { status, meaning, steps, line } = await core.call(game.files, "solve", call, onProgress);
      const moves = line?.rounds.map((programs) => programs.join(" | ")).join(game.seats > 1 ? "\n" : "; ");
      const inPageWords = meaning.replace("--steps or --memory", "steps");
      return [
        html("p", { class: "finding" }, html("b", {}, capitalised(status)), line && `: ${line.ending}`),
        note(`${capitalised(inPageWords)}. It took ${counted(steps, "step")}.`),
        line && html("pre", {}, moves),
        line && row(button("Show it on the board", () => showGame(game, line.rounds))),
      ];
    });
  }

  const about = note("The best play from the set-up, by the aim that the rules state.");
  return html(
    "section",
    {},
    html("h2", {}, "Solve"),
    about,
    row(seatField, field("Effort", effort), start),
    job.element,
  );
}

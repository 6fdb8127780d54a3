import { BOTS, type Estimate, type Simulation } from "../core/protocol.ts";
import type { Game } from "../core/shown-game.ts";
import type { Workspace } from "../project/workspace.ts";
import { BoardView } from "../ui/board-view.ts";
import {
  button,
  capitalised,
  type Child,
  counted,
  field,
  html,
  input,
  note,
  type Option,
  row,
  select,
} from "../ui/dom.ts";
import { LongJob } from "../ui/long-job.ts";
import { complain, prose } from "../ui/messages.ts";
import type { ShowGame } from "./solving.ts";

const MOST_GAMES = 100_000_000;
const COUNTS: Option[] = [
  ["visits", "Where the seats stood"],
  ["losses", "Where pieces were lost"],
];

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function bar(label: string, { value, interval }: Estimate, more?: Child) {
  const cells = [
    html("meter", { value, "aria-label": label }),
    html("b", {}, percent(value)),
    html("small", {}, interval?.map(percent).join(" to ")),
    more,
  ];
  return html("tr", {}, html("th", { scope: "row" }, label), ...cells.map((cell) => html("td", {}, cell)));
}

function heatMap(heat: Simulation["heat"]) {
  const board = new BoardView("The heat map", false);
  board.draw(heat.visits);
  const count = select(COUNTS, "visits", (chosen) => board.draw(chosen === "visits" ? heat.visits : heat.losses));
  return [row(field("Heat map", count)), board.element];
}

export function simulating(workspace: Workspace, showGame: ShowGame) {
  const core = workspace.newCore();
  const job = new LongJob(core);
  const bots = select(BOTS, "quick");
  const games = input({ type: "number", min: 1, max: MOST_GAMES, value: 500, required: true, class: "long" });
  workspace.shown.changed.listen(() => job.setOutdated(true));

  async function showExample(game: Game, bot: string, seed: number) {
    const selection = { ...game.selection, seed };
    showGame({ ...game, selection, seed }, await core.call(game.files, "botGame", { selection, bot }));
  }

  function simulate(game: Game, bot: string) {
    job.setOutdated(false);
    return job.run("Simulating", async (onProgress) => {
      const call = { selection: game.selection, bot, games: games.valueAsNumber };
      const { report, text, verdict, heat } = await core.call(game.files, "simulate", call, onProgress);
      const outcome = ([name, share]: [string, Estimate]) =>
        bar(
          name,
          share,
          button("Show one", () => showExample(game, bot, report.example_seeds[name] ?? 0).catch(complain), {
            class: "link",
          }),
        );
      const wins = report.seats.map(({ win_rate }, seat) => bar(`seat ${seat} wins`, win_rate));
      const verdicts = verdict
        .trim()
        .split("\n")
        .map((line) => html("div", {}, ...prose(capitalised(line))));
      return [
        html(
          "p",
          { class: "finding" },
          html("b", {}, counted(report.games, "game")),
          `, of ${report.length.mean.value.toFixed(1)} turns on average`,
        ),
        html(
          "table",
          { class: "shares" },
          ...Object.entries(report.outcome_shares).map(outcome),
          ...(wins.length > 1 ? wins : []),
        ),
        html(
          "div",
          { class: "verdict", role: "group", "aria-label": "Fairness" },
          html("b", {}, "Fairness"),
          ...verdicts,
        ),
        ...heatMap(heat),
        html("details", {}, html("summary", {}, "The report"), html("pre", {}, text)),
      ];
    });
  }

  const start = () => workspace.shown.game && games.reportValidity() && simulate(workspace.shown.game, bots.value);
  const about = note(
    "Many games between bots: how they end, where play goes, and whether the seats and the starts are fair.",
  );
  const controls = row(field("Bot", bots), field("Games", games), button("Simulate", start, { class: "primary" }));
  return html("section", {}, html("h2", {}, "Simulate"), about, controls, job.element);
}

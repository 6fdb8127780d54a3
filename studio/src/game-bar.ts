// Chooses which game of a project is on show: its rules, board, level and seed.

import type { ShownGame } from "./core/shown-game.ts";
import { button, type Child, field, input, type Option, select } from "./ui/dom.ts";

const MOST_RANDOM_SEEDS = 100_000;

/** The names to choose from. The one in use is added if it is not among them. */
interface Shelves {
  rules: string[];
  boards: string[];
}

export function gameControls(shown: ShownGame, shelves: Shelves, chooseFile: (path: string) => void): Child[] {
  const { game, selection } = shown;
  const chooser = (label: string, names: string[], current = "") => {
    const options = [...new Set([...names, current])].map((name): Option => [name, name || "None"]);
    return (
      options.length > 1 &&
      field(
        label,
        select(options, current, (name) => name && chooseFile(name)),
      )
    );
  };
  const levels =
    game?.levels.map((name, index): Option => [String(index + 1), [index + 1, name].filter(Boolean).join(". ")]) ?? [];
  const setSeed = (seed: number) => shown.select({ ...selection, seed });
  const seed = input(
    { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, required: true, value: game?.seed ?? 0 },
    (own) => {
      if (own.reportValidity()) setSeed(own.valueAsNumber);
    },
  );
  return [
    chooser("Rules", shelves.rules, selection.rules ?? game?.rules[0]),
    chooser("Board", shelves.boards, game?.board ?? undefined),
    levels.length > 1 &&
      field(
        "Level",
        select(levels, String(game?.level), (level) => shown.selectLevel(Number(level))),
      ),
    field("Seed", seed),
    button("Shuffle", () => setSeed(Math.floor(Math.random() * MOST_RANDOM_SEEDS)), {
      title: "A new game, with another seed",
    }),
  ];
}

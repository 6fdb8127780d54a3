import type { Sitting } from "../core/protocol.ts";
import { freePath, stemOf } from "../project/project.ts";
import type { Workspace } from "../project/workspace.ts";
import { Refusal } from "../core/client.ts";
import { tell } from "../ui/messages.ts";

/** Saves a game as a scenario and its snapshot. */
export async function keepAsTest(
  workspace: Workspace,
  sitting: Sitting,
  name = stemOf(workspace.shown.game?.rules[0] ?? "game"),
) {
  if (workspace.shown.problems.length > 0) throw Refusal.of("a file has a mistake", "mend it, and then keep the game");
  const path = freePath(workspace.files, `tests/${name}.yaml`);
  workspace.write(await workspace.core.call(workspace.files, "keep", { sitting, path }));
  tell(`Kept as ${path}. It is played again after each edit.`);
}

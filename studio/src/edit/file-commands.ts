// Making, adding, renaming and deleting files.

import { Refusal } from "../core/client.ts";
import type { Template } from "../core/protocol.ts";
import { type Incoming, readIncoming } from "../project/incoming.ts";
import { freePath, isPath, snapshotOf, stemOf } from "../project/project.ts";
import type { Workspace } from "../project/workspace.ts";
import { counted, html, note } from "../ui/dom.ts";
import { ask, complain, tell } from "../ui/messages.ts";

export async function createFile(workspace: Workspace, template: Template) {
  const { files, shown } = workspace;
  const game = stemOf(shown.game?.rules[0] ?? "game");
  const names = {
    variant: `${game}-variant.yaml`,
    rules: `${game}-copy.yaml`,
    board: "new.board",
    scenario: "tests/new.yaml",
  };
  const path = freePath(files, names[template]);
  workspace.write({
    [path]: await workspace.core.call(files, "draft", { template, path, selection: shown.selection }),
  });
  await workspace.choose(path);
}

export async function addFiles(workspace: Workspace, incoming: Incoming[]) {
  const { files, leftOut } = await readIncoming(workspace.core, incoming);
  const clashes = [...files]
    .filter(([path, text]) => (workspace.files.get(path) ?? text) !== text)
    .map(([path]) => path);
  if (clashes.length > 0) {
    const answer = await ask("These files are already here", [note(clashes.join(", "))], ["Keep both", "Replace them"]);
    if (!answer) return;
    for (const path of answer === "Keep both" ? clashes : []) {
      files.set(freePath(new Map([...workspace.files, ...files]), path), files.get(path) ?? "");
      files.delete(path);
    }
  }
  workspace.write(Object.fromEntries(files));
  if (leftOut.length > 0) complain(new Refusal(leftOut));
  else tell(`Added ${counted(files.size, "file")}.`);
  const first = [...files.keys()].find((path) => !path.endsWith(".snap"));
  if (first) await workspace.choose(first);
}

/** A file, and the snapshot that goes with it if it has one. */
function withSnapshot({ files, kinds }: Workspace, path: string) {
  return kinds.get(path) === "scenario" && files.has(snapshotOf(path)) ? [path, snapshotOf(path)] : [path];
}

export async function renameFile(workspace: Workspace, path: string) {
  const box = html("input", { value: path, required: true, "aria-label": "New name", class: "whole-line" });
  const answer = await ask("Rename the file", [box, note("Other files that name it are not changed.")], ["Rename"]);
  const wanted = box.value.trim();
  if (!answer || wanted === path) return;
  if (!isPath(wanted))
    throw Refusal.of(`\`${wanted}\` cannot be a file's name`, "write a name such as `boards/yard.board`");
  const old = withSnapshot(workspace, path);
  const moves = old.map((from, index) => [from, index === 0 ? wanted : snapshotOf(wanted)] as const);
  const isInTheWay = (other: string, to: string) => `${other}/`.startsWith(`${to}/`) || to.startsWith(`${other}/`);
  const taken = moves.find(([, to]) =>
    [...workspace.files.keys()].some((other) => !old.includes(other) && isInTheWay(other, to)),
  );
  if (taken) throw Refusal.of(`\`${taken[1]}\` is taken`);
  const texts = Object.fromEntries(moves.map(([from, to]) => [to, workspace.files.get(from) ?? ""]));
  workspace.write(
    texts,
    old.filter((from) => !Object.hasOwn(texts, from)),
  );
  await workspace.choose(wanted);
}

export async function deleteFile(workspace: Workspace, path: string) {
  const paths = withSnapshot(workspace, path);
  if (!(await ask(`Delete ${paths.join(" and ")}?`, [note("This cannot be undone.")], ["Delete"]))) return;
  workspace.write({}, paths);
  const { rules, board, scenario } = workspace.shown.selection;
  const wasOnShow = [rules, board?.replace(/#\d+$/, ""), scenario].includes(path);
  if (wasOnShow) workspace.shown.select({});
  const [next] = [...workspace.pathsOf("rules"), ...workspace.pathsOf("board"), ...workspace.files.keys()];
  if (next && wasOnShow) await workspace.choose(next);
  else if (next && path === workspace.openPath) workspace.open(next);
}

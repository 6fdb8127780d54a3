// A project, and its form as text in a link, in storage and in an exported game.

import { Refusal } from "../core/client.ts";
import type { Files, Selection } from "../core/protocol.ts";

const FORMAT = 1;
export const MOST_FILES = 5000;

export interface Project {
  name: string;
  files: Files;
  selection: Selection;
}

export function writeProject({ name, files, selection }: Project) {
  return JSON.stringify({ format: FORMAT, name, selection, files: [...files] });
}

/** Trusts nothing in the text. */
export function readProject(text: string): Project {
  const { format, name, selection, files } = JSON.parse(text);
  if (format > FORMAT) throw Refusal.of("this project comes from a later release of the studio");
  const isText = (value: unknown) => typeof value === "string";
  const isFile = (file: unknown) =>
    Array.isArray(file) && file.length === 2 && file.every(isText) && isPath(file[0] as string);
  if (!isText(name) || !Array.isArray(files) || !files.every(isFile)) throw new TypeError("not a project");
  if (files.length > MOST_FILES) throw Refusal.of(`this project has more files than the limit of ${MOST_FILES}`);
  const [rules, board, scenario] = [selection.rules, selection.board, selection.scenario].map((it) =>
    isText(it) ? it : null,
  );
  const seed = Number.isSafeInteger(selection.seed) && selection.seed >= 0 ? selection.seed : null;
  const withPlainLineEnds = files.map(([path, content]): [string, string] => [path, content.replace(/\r\n?/g, "\n")]);
  return { name, files: new Map(withPlainLineEnds), selection: { rules, board, scenario, seed } };
}

/** Whether a path stays inside the folder that a project is unpacked in. */
export function isPath(path: string) {
  return path.split("/").every((part) => !["", ".", ".."].includes(part)) && !/[\\:\p{Cc}]/u.test(path);
}

export const stemOf = (path: string) => path.replace(/^.*\//, "").replace(/\.[^.]*$/, "");
export const snapshotOf = (path: string) => path.replace(/\.[^./]*$/, "") + ".snap";

/** `path`, with a number if it, or the snapshot that would go with it, is taken. Some disks ignore case. */
export function freePath(files: Files, path: string) {
  const taken = new Set([...files.keys()].map((own) => own.toLowerCase()));
  for (let number = 1; ; number++) {
    const numbered = number === 1 ? path : path.replace(/(\.[^./]*)?$/, `-${number}$1`);
    if (![numbered, snapshotOf(numbered)].some((own) => taken.has(own.toLowerCase()))) return numbered;
  }
}

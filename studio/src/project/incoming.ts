// Files that are dropped in or chosen: loose, in folders or in a zip.

import { unzipSync } from "fflate";
import { type Core, Refusal } from "../core/client.ts";
import { MOST_BYTES, tooLarge } from "./packing.ts";
import { isPath, MOST_FILES } from "./project.ts";
import { html } from "../ui/dom.ts";

/** A path, and the file to be found there. */
export type Incoming = [string, File];

const isClutter = (path: string) => /(^|\/)(\.git|__MACOSX|\.DS_Store|Thumbs\.db)(\/|$)/.test(path);

export function chooseFiles() {
  const chooser = html("input", { type: "file", multiple: true });
  chooser.click();
  return new Promise<Incoming[]>((resolve) => {
    chooser.addEventListener("change", () => resolve([...(chooser.files ?? [])].map((file) => [file.name, file])));
  });
}

/** Takes files that are dropped anywhere on the page, even on the editor. */
export function onDrop(receive: (files: Promise<Incoming[]>) => void, signal: AbortSignal) {
  const claim = (event: DragEvent) => {
    const hasFiles = event.dataTransfer?.types.includes("Files");
    if (hasFiles) event.preventDefault();
    if (hasFiles) event.stopPropagation();
    return hasFiles;
  };
  const drop = (event: DragEvent) => {
    if (!claim(event)) return;
    const found = [...(event.dataTransfer?.items ?? [])].map((item): Incoming[] | Promise<Incoming[]> => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) return filesUnder(entry);
      return file ? [[file.name, file]] : [];
    });
    receive(Promise.all(found).then((lists) => lists.flat()));
  };
  addEventListener("dragover", claim, { signal, capture: true });
  addEventListener("drop", drop, { signal, capture: true });
}

async function filesUnder(entry: FileSystemEntry): Promise<Incoming[]> {
  if (isClutter(entry.fullPath)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Incoming[]];
  while (found.length <= MOST_FILES) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    for (const inner of batch) found.push(...(await filesUnder(inner)));
  }
  return found;
}

/** The texts by path, without a folder that holds them all; and why each of the other files is left out. */
export async function readIncoming(core: Core, incoming: Incoming[]) {
  const contents: [string, Uint8Array][] = [];
  let [bytesLeft, filesLeft] = [MOST_BYTES, MOST_FILES];
  const admit = (bytes: number) => {
    if ((bytesLeft -= bytes) < 0) throw tooLarge("what was dropped");
    if (--filesLeft < 0) throw Refusal.of(`these are more files than the limit of ${MOST_FILES}`);
    return true;
  };
  for (const [path, file] of incoming) {
    admit(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (/\.zip$/i.test(path)) contents.push(...unzip(path, bytes, admit));
    else contents.push([path, bytes]);
  }

  const folder = contents[0]?.[0].match(/^[^/]+\//)?.[0] ?? "";
  const shared = contents.every(([path]) => path.startsWith(folder)) ? folder : "";
  const [files, leftOut] = [new Map<string, string>(), [] as string[]];
  for (const [whole, bytes] of contents) {
    const name = whole.slice(shared.length);
    try {
      if (!isPath(whole)) throw Refusal.of("its path is not one that a project can have");
      files.set(name, await core.call(new Map(), "decode", { name, bytes: [...bytes] }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      leftOut.push(`${whole} is left out: ${error.message}`);
    }
  }
  return { files, leftOut: leftOut.flatMap((message) => Refusal.of(message).problems) };
}

function unzip(name: string, bytes: Uint8Array, admit: (bytes: number) => boolean) {
  try {
    const isWanted = (path: string) => !path.endsWith("/") && !isClutter(path);
    // An entry that is not compressed is copied whole, whatever it gives as its original size.
    const entries = unzipSync(bytes, {
      filter: (it) => isWanted(it.name) && admit(Math.max(it.size, it.originalSize)),
    });
    return Object.entries(entries).map(([path, content]): [string, Uint8Array] => [
      path.replaceAll("\\", "/"),
      content,
    ]);
  } catch (error) {
    throw error instanceof Refusal ? error : Refusal.of(`${name} is damaged, or is not a zip`);
  }
}

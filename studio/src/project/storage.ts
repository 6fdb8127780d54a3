// Projects in the browser's storage. Each save names the one that it follows, so that no tab writes over another's.

import { type Project, readProject, writeProject } from "./project.ts";

const PREFIX = "gridrules.project.";

export interface Stored {
  id: string;
  project: Project;
  revision: string;
  /** The revision that this one was made from. */
  parent?: string;
  savedAt: number;
}

/** What the browser had no room for, by id. It lasts as long as the page. */
const unsaved = new Map<string, Stored>();

export const newId = () => crypto.getRandomValues(new BigUint64Array(1)).join("");

/** A browser may deny storage altogether, and what is in it may be anything. */
function orNothing<Result>(attempt: () => Result) {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

function parse(text: string | null) {
  return orNothing((): Stored => {
    const record = JSON.parse(text ?? "");
    return { ...record, project: readProject(record.project) };
  });
}

export const loadSaved = (id: string) => orNothing(() => parse(localStorage.getItem(PREFIX + id)));
export const load = (id: string) => unsaved.get(id) ?? loadSaved(id);
export const isUnsaved = (id: string) => unsaved.has(id);

/** The latest first. */
export function list() {
  const keys = orNothing(() => Object.keys(localStorage)) ?? [];
  const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const all = [...new Set([...ids, ...unsaved.keys()])].flatMap((id) => load(id) ?? []);
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

/** False if the browser has no room for it. */
export function save(stored: Stored) {
  try {
    localStorage.setItem(PREFIX + stored.id, JSON.stringify({ ...stored, project: writeProject(stored.project) }));
    unsaved.delete(stored.id);
    return true;
  } catch {
    // It stands in for the revision that is still in storage.
    unsaved.set(stored.id, { ...stored, revision: stored.parent ?? "" });
    return false;
  }
}

export function remove(id: string) {
  unsaved.delete(id);
  orNothing(() => [PREFIX + id, `gridrules.baselines.${id}`].forEach((key) => localStorage.removeItem(key)));
}

export function onSavedElsewhere(listener: (stored: Stored) => void, signal: AbortSignal) {
  const notice = ({ key, newValue }: StorageEvent) => {
    const stored = key?.startsWith(PREFIX) && parse(newValue);
    if (stored) listener(stored);
  };
  addEventListener("storage", notice, { signal });
}

export function warnOfUnsavedWork() {
  addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
}

/** Something that is nice to have after a reload, and no loss if it cannot be kept. */
export function memo<Value>(storage: "localStorage" | "sessionStorage", name: () => string) {
  return {
    get: (): Value | undefined => orNothing(() => JSON.parse(window[storage].getItem(`gridrules.${name()}`) ?? "")),
    set: (value: Value) => orNothing(() => window[storage].setItem(`gridrules.${name()}`, JSON.stringify(value))),
  };
}

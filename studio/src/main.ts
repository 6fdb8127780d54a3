// Shows what the address asks for: the gallery, one of its games, a saved project, or a project in a link.

import { Refusal, type Runtime } from "./core/client.ts";
import { compileCore } from "./core/compile.ts";
import { fetchOwn } from "./core/fetch.ts";
import { type Exhibit, gallery } from "./gallery.ts";
import { readLink } from "./project/link.ts";
import type { Project } from "./project/project.ts";
import * as storage from "./project/storage.ts";
import { Workspace } from "./project/workspace.ts";
import { html, redraw } from "./ui/dom.ts";
import { complain } from "./ui/messages.ts";
import { whereabouts, workbench } from "./workbench.ts";

const module = fetchOwn(CORE_URL).then(async (response) => compileCore(await response.blob()));
const runtime: Runtime = { module, workerUrl: WORKER_URL };
const catalogue: Promise<Exhibit[]> = fetchOwn(CATALOGUE_URL).then((response) => response.json());
const screen = document.body.appendChild(html("div", { class: "screen" }));
let closing = new AbortController();

/** Undefined for the gallery. */
async function projectAt(address: URLSearchParams): Promise<{ project: Project; stored?: storage.Stored } | undefined> {
  const [game, id, link] = [address.get("game"), address.get("project"), address.get("share")];
  if (link !== null) return { project: await readLink(link) };
  if (id !== null) {
    const stored = storage.load(id);
    if (stored) return { project: stored.project, stored };
    throw Refusal.of("this project is not in this browser", "to send a project to someone, use Share");
  }
  if (game === null) return undefined;
  const exhibit = (await catalogue).find((own) => own.id === game);
  if (!exhibit) throw Refusal.of(`the gallery has no game \`${game}\``);
  return {
    project: { name: exhibit.name, files: new Map(Object.entries(exhibit.files)), selection: exhibit.selection },
  };
}

async function followAddress() {
  closing.abort();
  closing = new AbortController();
  const { signal } = closing;
  const [exhibits, found] = await Promise.all([
    catalogue,
    projectAt(new URLSearchParams(location.hash.slice(1))).catch(complain),
  ]);
  if (signal.aborted) return;
  document.querySelector("dialog")?.close();
  scrollTo(0, 0);
  if (!found) return redraw(screen, ...gallery(exhibits, runtime, signal));

  const earlier = whereabouts.get();
  const project = { ...found.project, selection: earlier?.selection ?? found.project.selection };
  const builtInRules = exhibits.filter(({ group }) => group !== "Examples").map(({ id }) => id);
  const [elements, start] = workbench(new Workspace(runtime, project, found.stored, signal), builtInRules, earlier);
  redraw(screen, ...elements);
  start();
}

module.catch(complain);
storage.warnOfUnsavedWork();
addEventListener("hashchange", () => followAddress().catch(complain));
followAddress().catch(complain);

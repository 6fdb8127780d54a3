// The first screen: the reader's own projects, and the games to start from.

import { Core, Refusal, type Runtime } from "./core/client.ts";
import type { Selection, Texts } from "./core/protocol.ts";
import { chooseFiles, type Incoming, onDrop, readIncoming } from "./project/incoming.ts";
import { stemOf } from "./project/project.ts";
import * as storage from "./project/storage.ts";
import { button, counted, html, note, redraw } from "./ui/dom.ts";
import { ask, complain } from "./ui/messages.ts";

/** `scripts/catalogue.mjs` writes these. */
export interface Exhibit {
  id: string;
  group: string;
  name: string;
  about: string;
  seats: number;
  picture: string;
  files: Texts;
  selection: Selection;
}

const GROUPS = ["Games", "Examples", "Variants"];

export const homeLink = () =>
  html(
    "a",
    { class: "home", href: "#", "aria-label": "gridrules studio: the gallery" },
    html("span", { class: "logo" }),
    html("span", {}, "gridrules"),
  );

function card({ id, name, about, seats, picture }: Exhibit) {
  const words = html("div", {}, html("h3", {}, name, " ", html("small", {}, counted(seats, "seat"))), note(about));
  return html(
    "li",
    {},
    html(
      "a",
      { href: `#game=${encodeURIComponent(id)}` },
      html("img", { src: picture, alt: "", loading: "lazy" }),
      words,
    ),
  );
}

function ownProjects(closing: AbortSignal) {
  const section = html("section");
  async function remove({ id, project }: storage.Stored) {
    if (await ask(`Delete ${project.name}?`, [note("This cannot be undone.")], ["Delete"])) storage.remove(id);
    render();
  }
  function item(stored: storage.Stored) {
    const { id, project, savedAt } = stored;
    const when = storage.isUnsaved(id)
      ? "not saved"
      : new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const link = html(
      "a",
      { href: `#project=${id}` },
      html("b", {}, project.name),
      html("small", {}, `${counted(project.files.size, "file")} · ${when}`),
    );
    return html(
      "li",
      {},
      link,
      button("Delete", () => remove(stored), { class: "quiet", "aria-label": `Delete ${project.name}` }),
    );
  }
  function render() {
    const all = storage.list();
    section.hidden = all.length === 0;
    redraw(section, html("h2", {}, "Your projects"), html("ul", { class: "projects" }, ...all.map(item)));
  }
  addEventListener("storage", render, { signal: closing });
  render();
  return section;
}

/** Makes a new project of some files, and goes to it. */
async function openFiles(core: Core, incoming: Incoming[]) {
  const { files, leftOut } = await readIncoming(core, incoming);
  if (leftOut.length > 0) complain(new Refusal(leftOut));
  const kinds = Object.entries(await core.call(files, "kinds", {}));
  const [first] = ["rules", "board", "scenario", "broken"].flatMap((wanted) =>
    kinds.filter(([, kind]) => kind === wanted),
  );
  if (!first && leftOut.length > 0) return;
  if (!first) throw Refusal.of("there is no rule file, board or scenario among these files");
  const [path, kind] = first;
  const selection = kind === "broken" ? { rules: path } : await core.call(files, "select", { path, selection: {} });
  const name = stemOf(incoming.length === 1 ? (incoming[0]?.[0] ?? path) : path);
  const id = storage.newId();
  storage.save({ id, project: { name, files, selection }, revision: storage.newId(), savedAt: Date.now() });
  location.hash = `project=${id}`;
}

export function gallery(exhibits: Exhibit[], runtime: Runtime, closing: AbortSignal) {
  const core = new Core(runtime, closing);
  const open = (incoming: Promise<Incoming[]>) => incoming.then((files) => openFiles(core, files)).catch(complain);
  onDrop(open, closing);
  const shelf = (group: string) =>
    html(
      "section",
      {},
      html("h2", {}, group),
      html("ul", { class: "cards" }, ...exhibits.filter((own) => own.group === group).map(card)),
    );
  const welcome = html(
    "div",
    { class: "welcome" },
    html("h1", {}, "Paint a board, change a rule, play it."),
    note(
      "Open a game to play it and edit it. Everything runs in this page, and your work stays in this browser until you share it.",
    ),
  );
  document.title = "gridrules studio";
  return [
    html(
      "header",
      { class: "top" },
      homeLink(),
      html("span", { class: "spacer" }),
      button("Open files…", () => open(chooseFiles()), { title: "Or drop files, a folder or a zip here" }),
    ),
    html("main", { class: "gallery" }, welcome, ownProjects(closing), ...GROUPS.map(shelf)),
  ];
}

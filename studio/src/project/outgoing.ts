// The ways out for a project: a link, a zip, and a game in one file.

import { strToU8, zipSync } from "fflate";
import { type Core, problemsOf, Refusal } from "../core/client.ts";
import { fetchOwn } from "../core/fetch.ts";
import type { Files } from "../core/protocol.ts";
import { counted, html, note } from "../ui/dom.ts";
import { ask, problemList } from "../ui/messages.ts";
import { saveFile } from "../ui/save-file.ts";
import { linkTo } from "./link.ts";
import { pack } from "./packing.ts";
import { freePath, writeProject } from "./project.ts";
import type { Workspace } from "./workspace.ts";

/** In characters. Some programs cut a longer link short, and Chromium opens none that is longer than the second. */
const LONGEST_SAFE_LINK = 8000;
const LONGEST_LINK = 2_000_000;

export async function shareLink(workspace: Workspace) {
  const link = await linkTo(workspace.project());
  if (link.length > LONGEST_LINK) throw Refusal.of("this project is too large for a link", "download it as a zip");
  const box = html("input", { readonly: true, value: link, "aria-label": "Link", class: "whole-line" });
  const size = `It has ${counted(link.length, "character")}, and some chat programs cut such links short.`;
  const words = note("The link holds the whole project as it is now. ", link.length > LONGEST_SAFE_LINK && size);
  const closed = ask("Share a link", [box, words], []);
  box.select();
  // Where the clipboard is denied, the link is selected and ready to be copied by hand.
  await navigator.clipboard?.writeText(link).then(
    () => words.prepend(html("b", {}, "Copied. ")),
    () => {},
  );
  await closed;
}

export async function downloadZip(workspace: Workspace, core: Core) {
  let files: Files | undefined = workspace.files;
  try {
    files = await readyToTest(workspace, core);
  } catch (error) {
    const reasons = [
      problemList(problemsOf(error)),
      note("As it is, the project will not pass ", html("code", {}, "gridrules test"), "."),
    ];
    if (!(await ask("Download it as it is?", reasons, ["Download"]))) return;
  }
  if (!files) return;
  const entries = [...files].map(([path, text]) => [path, strToU8(text)]);
  saveFile(workspace.name, "zip", zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>);
}

/** The files, with the snapshots that are missing, and a first test if there is none. Undefined if the user backs out. */
async function readyToTest(workspace: Workspace, core: Core): Promise<Files | undefined> {
  const { files, shown } = workspace;
  const kinds = Object.entries(await core.call(files, "kinds", {}));
  const broken = kinds.find(([, kind]) => kind === "broken");
  if (broken) throw Refusal.of(`${broken[0]} has a mistake`);
  const paths = kinds.filter(([, kind]) => kind === "scenario").map(([path]) => path);
  if (paths.length === 0) {
    const sitting = { selection: shown.selection, rounds: [], bots: {}, programs: {} };
    const test = await core.call(files, "keep", { sitting, path: freePath(files, "tests/set-up.yaml") });
    return new Map([...files, ...Object.entries(test)]);
  }
  const failing = (await core.call(files, "test", { paths })).filter(({ status }) => status !== "same");
  if (failing.length === 0) return files;
  const snapshots = await core.call(files, "accept", { paths: failing.map(({ path }) => path) });
  const differing = failing.filter(({ status }) => status !== "new").length;
  if (differing > 0) {
    const words = note(
      `Your edits change ${counted(differing, "test")}. The project passes `,
      html("code", {}, "gridrules test"),
      " once you accept that.",
    );
    const answer = await ask("Accept the changes?", [words], ["Accept and download", "Download as it is"]);
    if (answer !== "Accept and download") return answer ? files : undefined;
    workspace.write(snapshots);
  }
  return new Map([...files, ...Object.entries(snapshots)]);
}

export async function exportGame({ name, shown }: Workspace) {
  const { game, problems } = shown;
  if (!game || problems.length > 0) throw Refusal.of("the game has a mistake", "mend it, and then export it");
  const files = new Map([...game.files].filter(([path]) => !path.endsWith(".snap")));
  const part = async (url: string) => (await fetchOwn(url)).blob();
  const [page, core, worker] = await Promise.all([part(PLAYER_URL), part(CORE_URL), part(WORKER_URL)]);
  const parts = { core, worker, project: writeProject({ name, files, selection: game.selection }) };
  const embed = async ([id, content]: [string, BlobPart]) =>
    `<script type="text/plain" id="${id}">${await pack(content)}</script>\n`;
  const embedded = (await Promise.all(Object.entries(parts).map(embed))).join("");
  saveFile(name, "html", (await page.text()).replace("<!-- parts -->", embedded));
}

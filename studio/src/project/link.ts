import { Refusal } from "../core/client.ts";
import { MOST_BYTES, pack, unpack } from "./packing.ts";
import { type Project, readProject, writeProject } from "./project.ts";

/** The project is all after the `#`, which browsers send to no server. */
export async function linkTo(project: Project) {
  return new URL(`#share=${await pack(writeProject(project))}`, location.href).href;
}

export async function readLink(packed: string) {
  try {
    return readProject(await (await unpack(packed, MOST_BYTES)).text());
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw Refusal.of(
      "this link is damaged",
      "it may have been cut short on its way: ask for it again, or for the project as a zip",
    );
  }
}

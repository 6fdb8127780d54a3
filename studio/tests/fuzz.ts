// Damages links and zips at random. Each must be refused in words, or give files that a project can have.
// `fuzz/run links SECONDS [SEED]` runs it.

import assert from "node:assert/strict";
import { strToU8, zipSync } from "fflate";
import { type Core, Refusal } from "../src/core/client.ts";
import { readIncoming } from "../src/project/incoming.ts";
import { readLink } from "../src/project/link.ts";
import { MOST_BYTES, pack } from "../src/project/packing.ts";
import { writeProject } from "../src/project/project.ts";

const SLOW_SECONDS = 5;
const [seconds = 10, seed = 1] = process.argv.slice(2).map(Number);

const files = new Map([
  ["a.yaml", "extends: b/c.yaml\n"],
  ["b/c.yaml", "# é\n".repeat(40)],
]);
const project = writeProject({
  name: "A",
  files,
  selection: { rules: "a.yaml", board: null, scenario: null, seed: 1 },
});
const link = await pack(project);
const entries = Object.fromEntries([...files].map(([path, text]) => [path, strToU8(text)]));
const zips = ([0, 6] as const).map((level) => zipSync(entries, { level, mtime: "2000-01-01" }));
const WORDS = [
  "null",
  "-1",
  "1e999",
  "0.5",
  "[]",
  "{}",
  '""',
  "../",
  "/",
  "\\\\",
  "\\r",
  "\\ud800",
  "\\u0000",
  "__proto__",
];
const pieces = [...WORDS.map((word) => [...strToU8(word)]), [0, 0, 0, 0], [255, 255, 255, 255]];

// Park and Miller's generator, since Math.random takes no seed.
let state = seed;
const below = (bound: number) => (state = (state * 48271) % 0x7fffffff) % bound;

function damaged(whole: Uint8Array) {
  const bytes = [...whole];
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const [at, from] = [below(bytes.length + 1), below(bytes.length + 1)];
    const added = [[], [below(256)], bytes.slice(from, from + below(40)), pieces[below(pieces.length)]!][below(4)]!;
    bytes.splice(at, [0, added.length, below(12)][below(3)]!, ...added);
  }
  return Uint8Array.from(bytes);
}

function assertStaysInside(path: string) {
  assert.doesNotMatch(path, /(^|\/)\.{0,2}(\/|$)|[\\:\0]/);
}

async function tryLink(packed: string) {
  const read = await readLink(packed);
  for (const path of read.files.keys()) assertStaysInside(path);
  const again = await readLink(await pack(writeProject(read))).catch(assert.fail);
  assert.equal(writeProject(again), writeProject(read));
}

async function tryZip(bytes: Uint8Array<ArrayBuffer>) {
  let size = 0;
  const call = async (_files: unknown, _call: string, { bytes }: { bytes: number[] }) => String((size += bytes.length));
  const read = await readIncoming({ call } as unknown as Core, [["a.zip", new File([bytes], "a.zip")]]);
  for (const path of read.files.keys()) assertStaysInside(path);
  assert(size <= MOST_BYTES);
}

/** Few damaged links pass gzip's checksum, so the text inside is damaged too. */
const kinds: [Uint8Array, (bytes: Uint8Array<ArrayBuffer>) => Promise<void>][] = [
  [strToU8(link), (bytes) => tryLink(new TextDecoder().decode(bytes))],
  [strToU8(project), async (bytes) => tryLink(await pack(bytes))],
  ...zips.map((zip): (typeof kinds)[number] => [zip, tryZip]),
];

const used = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
let [runs, refused] = [0, 0];
for (; used() < seconds; runs++) {
  const [whole, attempt] = kinds[runs % kinds.length]!;
  const [bytes, before] = [damaged(whole), used()];
  try {
    await attempt(bytes).catch((error) => (error instanceof Refusal ? refused++ : Promise.reject(error)));
    assert(used() - before < SLOW_SECONDS, "it is slow");
  } catch (cause) {
    throw new Error(`run ${runs} fails on ${Buffer.from(bytes).toString("base64")}`, { cause });
  }
}
console.log(`links: ${Math.floor(used())} seconds of CPU time, ${runs} runs, ${refused} refused`);

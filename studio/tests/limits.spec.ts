// What is too large is refused before the engine sees any of it, so these tests need no page.

import { expect, test } from "@playwright/test";
import { zipSync } from "fflate";
import type { Core } from "../src/core/client.ts";
import { readIncoming } from "../src/project/incoming.ts";
import { readLink } from "../src/project/link.ts";
import { pack } from "../src/project/packing.ts";

const TOO_LARGE = "larger than the limit of 32 MB";
const TOO_MANY = "more files than the limit of 5000";

const drop = (name: string, bytes: Uint8Array) => readIncoming({} as Core, [[name, new File([bytes.slice()], name)]]);
const emptyFiles = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.board`, new Uint8Array()]));

test("too many bytes, loose or in a zip", async () => {
  const large = new Uint8Array(33 << 20);
  await expect(drop("a.board", large)).rejects.toThrow(TOO_LARGE);
  await expect(drop("a.zip", zipSync({ "a.board": large }, { level: 1 }))).rejects.toThrow(TOO_LARGE);
});

test("too many files, in a zip or a link", async () => {
  await expect(drop("a.zip", zipSync(emptyFiles(5001)))).rejects.toThrow(TOO_MANY);
  const files = Object.keys(emptyFiles(5001)).map((path) => [path, ""]);
  await expect(readLink(await pack(JSON.stringify({ name: "", selection: {}, files })))).rejects.toThrow(TOO_MANY);
});

test("a zip whose entries share their bytes, and claim to be empty", async () => {
  const [ENTRY, SIZE, ORIGINAL_SIZE, OFFSET] = ["PK\x01\x02", 20, 24, 42];
  const zip = Buffer.from(zipSync({ "a.board": new Uint8Array(1 << 20), ...emptyFiles(40) }, { level: 0 }));
  for (let at = zip.indexOf(ENTRY); at >= 0; at = zip.indexOf(ENTRY, at + 1)) {
    zip.writeUInt32LE(1 << 20, at + SIZE);
    zip.writeUInt32LE(0, at + ORIGINAL_SIZE);
    zip.writeUInt32LE(0, at + OFFSET);
  }
  await expect(drop("a.zip", zip)).rejects.toThrow(TOO_LARGE);
});

// Makes dist/ from src/ and generated/.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { catalogue } from "./catalogue.mjs";

const inStudio = (path) => join(import.meta.dirname, "..", path);

async function bundle(entry, urls = {}) {
  const define = Object.fromEntries(Object.entries(urls).map(([name, url]) => [name, JSON.stringify(url)]));
  const options = {
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    write: false,
    alias: { "stream/web": inStudio("src/core/web-streams.ts") },
    define,
  };
  return (await build({ entryPoints: [inStudio(`src/${entry}`)], ...options })).outputFiles[0].text;
}

/** A name has its content's hash in it, so no cache can mix the parts of two releases. */
function publish(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const url = `parts/${name.replace(".", `-${hash}.`)}`;
  writeFileSync(inStudio(`dist/${url}`), content);
  return url;
}

function filled(template, slots) {
  const fill = (page, [slot, text]) => page.replace(slot, () => text);
  return Object.entries(slots).reduce(fill, readFileSync(inStudio(`src/${template}`), "utf8"));
}

rmSync(inStudio("dist"), { recursive: true, force: true });
mkdirSync(inStudio("dist/parts"), { recursive: true });

const wasm = readFileSync(inStudio("generated/core_bg.wasm"));
const effort = process.argv.includes("--quick") ? 0 : 6;
const player = filled("player.html", {
  "<!-- style -->": `<style>${await bundle("style/player.css")}</style>`,
  "<!-- script -->": `<script>${await bundle("player.ts")}</script>`,
});
const urls = {
  CORE_URL: publish(
    "core.xz",
    execFileSync("xz", ["--check=crc32", `--lzma2=preset=${effort},pb=0`], { input: wasm, maxBuffer: Infinity }),
  ),
  WORKER_URL: publish("worker.js", await bundle("core/worker.ts")),
  PLAYER_URL: publish("player.html", player),
  CATALOGUE_URL: publish("catalogue.json", JSON.stringify(catalogue(wasm, publish))),
};
const page = filled("index.html", {
  "{{style}}": publish("studio.css", await bundle("style/studio.css")),
  "{{script}}": publish("studio.js", await bundle("main.ts", urls)),
});
writeFileSync(inStudio("dist/index.html"), page);
copyFileSync(inStudio("src/icon.svg"), inStudio("dist/icon.svg"));
